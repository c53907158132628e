def quickselect(values, k, seed):
    # The answer is the k-th smallest of values[low:high].
    low, high = 0, len(values)
    while True:
        seed = seed * 48271 % 2147483647
        pivot = values[low + seed % (high - low)]
        less, more = partition(values, low, high, pivot)
        if k <= less - low:
            high = less
        elif k > more - low:
            k -= more - low
            low = more
        else:
            return pivot


def partition(values, low, high, pivot):
    less, i, more = low, low, high
    while i < more:
        if values[i] < pivot:
            values[i], values[less] = values[less], values[i]
            less += 1
            i += 1
        elif values[i] > pivot:
            more -= 1
            values[i], values[more] = values[more], values[i]
        else:
            i += 1
    return less, more
