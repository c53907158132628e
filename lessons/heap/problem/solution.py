from heapq import heappop, heappush

n = int(input())
arrival = list(map(int, input().split()))
length = list(map(int, input().split()))

finish = [0] * n
waiting = []
clock = 0
arrived = 0
for _ in range(n):
    if not waiting:
        clock = max(clock, arrival[arrived])
    while arrived < n and arrival[arrived] <= clock:
        heappush(waiting, (length[arrived], arrived))
        arrived += 1
    seconds, job = heappop(waiting)
    clock += seconds
    finish[job] = clock
print(*finish)
