n, capacity = map(int, input().split())
arrivals = list(map(int, input().split()))
lengths = list(map(int, input().split()))

# Goes through the time moment by moment.
answers = [-1] * n
yard = []
for time in range(arrivals[0], arrivals[-1] + sum(lengths) + 1):
    for car in range(n):
        if arrivals[car] == time and len(yard) < capacity:
            yard.append(car)
    if yard:
        lengths[yard[0]] -= 1
        if lengths[yard[0]] == 0:
            answers[yard.pop(0)] = time + 1
print(*answers)
