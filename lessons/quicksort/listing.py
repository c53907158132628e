def sort_values(values, first_seed):
    global seed
    seed = first_seed
    quicksort(values, 0, len(values))
    return values


def quicksort(values, low, high):
    # Sorts values[low:high].
    global seed
    if high - low <= 1:
        return
    seed = seed * 48271 % 2147483647
    pivot = values[low + seed % (high - low)]
    less, more = partition(values, low, high, pivot)
    quicksort(values, low, less)
    quicksort(values, more, high)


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
