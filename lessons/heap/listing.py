def smallest(values, count):
    heap, taken = [], []
    for value in values:
        push(heap, value)
    while len(taken) < count:
        taken.append(pop(heap))
    return taken


def push(heap, value):
    heap.append(value)
    i = len(heap) - 1
    while i > 0:
        parent = (i - 1) // 2
        if heap[parent] <= heap[i]:
            break
        heap[i], heap[parent] = heap[parent], heap[i]
        i = parent


def pop(heap):
    top = heap[0]
    heap[0] = heap[-1]
    heap.pop()
    i, size = 0, len(heap)
    while 2 * i + 1 < size:
        child, right = 2 * i + 1, 2 * i + 2
        if right < size and heap[right] < heap[child]:
            child = right
        if heap[i] <= heap[child]:
            break
        heap[i], heap[child] = heap[child], heap[i]
        i = child
    return top
