def max_subarray(values):
    # The best suffix so far starts at index start.
    suffix, start = 0, 0
    # The best subarray so far is values[left:right].
    best, left, right = 0, 0, 0
    for i in range(len(values)):
        suffix += values[i]
        if suffix < 0:
            suffix, start = 0, i + 1
        elif suffix > best:
            best, left, right = suffix, start, i + 1
    return best, left, right
