input()
a = [*map(int, input().split())]
best = 0
for b in range(29, -1, -1):
    tops = {x >> b for x in a}
    best = best * 2 + any((best * 2 + 1) ^ t in tops for t in tops)
print(best)
