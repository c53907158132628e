def longest_distinct(values):
    # last[value] is the latest index at which it was seen.
    last = {}
    left = 0
    best = 0
    for right in range(len(values)):
        value = values[right]
        if value in last and last[value] >= left:
            left = last[value] + 1
        last[value] = right
        # The window, from left to right, has no repeat.
        best = max(best, right - left + 1)
    return best
