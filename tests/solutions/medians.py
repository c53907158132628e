from heapq import *
input()
lo, hi, total = [], [], 0
for x in map(int, input().split()):
    heappush(hi, -heappushpop(lo, -x))
    if len(hi) > len(lo):
        heappush(lo, -heappop(hi))
    total -= lo[0]
print(total)
