def insertion_sort(values):
    for i in range(1, len(values)):
        # Everything before index i is in order.
        item = values[i]
        hole = i
        while hole > 0 and values[hole - 1] > item:
            values[hole] = values[hole - 1]
            hole -= 1
        values[hole] = item
    return values
