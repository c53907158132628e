n = int(input())
profits = list(map(int, input().split()))

# The best suffix with no day off, and with at most one.
suffix = 0
rested = 0
best = 0
for profit in profits:
    # The day off, if any, came earlier, or it is today.
    rested = max(rested + profit, suffix)
    # The suffix is given up at every loss.
    suffix = 0 if profit < 0 else suffix + profit
    best = max(best, rested)
print(best)
