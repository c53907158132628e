def find_first(values, target):
    # values is sorted. Returns how many items are smaller
    # than target, and whether target is the next one.
    low, high = 0, len(values)
    while low < high:
        # The window is low, low + 1, ..., high - 1.
        middle = (low + high) // 2
        if values[middle] < target:
            low = middle + 1
        else:
            high = middle
    found = low < len(values) and values[low] == target
    return low, found
