def append_all(values):
    # A list here stands for a block of fixed length.
    cells = [0]
    size = 0
    copies = 0
    for value in values:
        if size == len(cells):
            cells = grow(cells, size)
            copies += size
        cells[size] = value
        size += 1
    return cells[:size], copies


def grow(cells, size):
    # Returns a larger block with the same items.
    bigger = [0] * (2 * size)
    for i in range(size):
        bigger[i] = cells[i]
    return bigger
