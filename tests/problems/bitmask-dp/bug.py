def count_seatings(n, feuds):
    # People count from 0 here, so grandmother is bit 0.
    friends = [set(range(n)) - {person} for person in range(n)]
    for a, b in feuds:
        friends[a - 1].remove(b - 1)
        friends[b - 1].remove(a - 1)
    # ways[mask][last]: rows of exactly these people, from grandmother to last.
    ways = [[0] * n for _ in range(1 << n)]
    ways[1][0] = 1
    for last in range(1, n):  # the loops are swapped
        for mask in range(3, 1 << n, 2):
            if mask & (1 << last):
                before = ways[mask ^ (1 << last)]
                ways[mask][last] = sum([before[prev] for prev in friends[last]])
    return sum(ways[-1][last] for last in friends[0])


n, m = map(int, input().split())
feuds = [tuple(map(int, input().split())) for _ in range(m)]
print(count_seatings(n, feuds))
