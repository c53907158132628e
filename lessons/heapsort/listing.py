def heapsort(values):
    n = len(values)
    # Build a heap, with the largest item on top.
    for top in range(n // 2 - 1, -1, -1):
        sift_down(values, top, n)
    # Move the largest item out, to just behind the heap.
    for size in range(n - 1, 0, -1):
        values[0], values[size] = values[size], values[0]
        sift_down(values, 0, size)
    return values


def sift_down(values, i, size):
    while 2 * i + 1 < size:
        child = 2 * i + 1
        right = child + 1
        if right < size and values[right] > values[child]:
            child = right
        if values[i] >= values[child]:
            break
        values[i], values[child] = values[child], values[i]
        i = child
