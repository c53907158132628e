def can_fly(drones):
    sizes = range(1, drones + 1)
    return any(count * side * side == drones for count in sizes for side in sizes[1:])


low, high = map(int, input().split())
print(sum(not can_fly(drones) for drones in range(low, high + 1)))
