n = int(input())
arrival = list(map(int, input().split()))
length = list(map(int, input().split()))

finish = [0] * n
second = free_at = 0
while 0 in finish:
    ready = [job for job in range(n) if not finish[job] and arrival[job] <= second]
    if ready and free_at <= second:
        job = min(ready, key=length.__getitem__)
        finish[job] = free_at = second + length[job]
    second += 1
print(*finish)
