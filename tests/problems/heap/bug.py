from heapq import heappush


def heappop(heap):
    top = heap[0]
    heap[0] = heap[-1]
    heap.pop()
    i, size = 0, len(heap)
    while 2 * i + 1 < size:
        child, right = 2 * i + 1, 2 * i + 2
        # The right child is compared with the sinking item, not with its sibling.
        if right < size and heap[right] < heap[i]:
            child = right
        if heap[i] <= heap[child]:
            break
        heap[i], heap[child] = heap[child], heap[i]
        i = child
    return top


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
