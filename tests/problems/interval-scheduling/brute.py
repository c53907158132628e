from itertools import combinations

n = int(input())
talks = [tuple(map(int, input().split())) for _ in range(n)]

best = [0] * n
for size in range(1, n + 1):
    for chosen in combinations(range(n), size):
        pairs = combinations([talks[i] for i in chosen], 2)
        if all(a[1] <= b[0] or b[1] <= a[0] for a, b in pairs):
            for i in chosen:
                best[i] = size
print(*best)
