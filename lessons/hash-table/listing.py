EMPTY = -1


def find_repeats(keys, size):
    table = [EMPTY] * size
    count, repeats = 0, []
    for key in keys:
        slot = locate(table, key)
        if table[slot] == key:
            repeats.append(key)
        else:
            table[slot] = key
            count += 1
            if 2 * count > len(table):
                table = grow(table)
    return repeats


def locate(table, key):  # the key's slot, or where it would go
    i = key % len(table)
    while table[i] != EMPTY and table[i] != key:
        i = (i + 1) % len(table)
    return i


def grow(table):
    bigger = [EMPTY] * (2 * len(table))
    for key in table:
        if key != EMPTY:
            bigger[locate(bigger, key)] = key
    return bigger
