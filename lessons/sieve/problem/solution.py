from math import isqrt

low, high = map(int, input().split())
# crossed[i] is about the number low + i.
crossed = [False] * (high - low + 1)
for side in range(2, isqrt(high) + 1):
    square = side * side
    first = (low + square - 1) // square * square
    for index in range(first - low, len(crossed), square):
        crossed[index] = True
print(crossed.count(False))
