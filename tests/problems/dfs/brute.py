n, m = map(int, input().split())
left = dict(enumerate(map(int, input().split()), 1))
rules = [tuple(map(int, input().split())) for _ in range(m)]

# Lets the clock run, from one job's end to the next.
clock = 0
finish = [-1] * n
while running := [job for job in left if not any(a in left and b == job for a, b in rules)]:
    passed = min(left[job] for job in running)
    clock += passed
    for job in running:
        left[job] -= passed
        if left[job] == 0:
            del left[job]
            finish[job - 1] = clock
print(*finish)
