def sort_and_count(values):
    inversions = merge_sort(values, 0, len(values))
    return values, inversions


def merge_sort(values, low, high):
    # Sorts values[low:high]; returns its inversions.
    if high - low <= 1:
        return 0
    middle = (low + high) // 2
    count = merge_sort(values, low, middle)
    count += merge_sort(values, middle, high)
    count += merge(values, low, middle, high)
    return count


def merge(values, low, middle, high):
    merged = []
    i, j = low, middle
    crossings = 0
    while i < middle or j < high:
        if j == high or (i < middle and values[i] <= values[j]):
            merged.append(values[i])
            i += 1
        else:
            merged.append(values[j])
            j += 1
            crossings += middle - i
    values[low:high] = merged
    return crossings
