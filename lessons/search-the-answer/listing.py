def fits(values, k, limit):
    # Can k parts, each with a sum up to limit, hold it all?
    parts = 1
    load = 0
    for i in range(len(values)):
        if values[i] > limit:
            return False
        if load + values[i] > limit:
            parts += 1
            load = 0
        load += values[i]
    return parts <= k


def least_limit(values, k):
    # The limit low never fits, and high always does.
    low = -1
    high = sum(values)
    while high - low > 1:
        middle = (low + high) // 2
        if fits(values, k, middle):
            high = middle
        else:
            low = middle
    return high
