n = int(input())
profits = list(map(int, input().split()))

# The best suffix with no day off, and with at most one.
suffix = 0
rested = 0
best = 0
for profit in profits:
    # The day off, if any, came earlier, or it is today.
    rested = max(rested + profit, suffix)
    suffix = max(suffix + profit, 0)
    best = max(best, rested)
print(best)
