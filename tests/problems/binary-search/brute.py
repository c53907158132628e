n, q = map(int, input().split())
taken = set(map(int, input().split()))
calls = list(map(int, input().split()))

free = [space for space in range(1, n + max(calls) + 1) if space not in taken]
for k in calls:
    print(free[k - 1])
