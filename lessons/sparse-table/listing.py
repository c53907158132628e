def range_minimums(values, queries):
    # table[k][i] is the least of the 2**k items from i on.
    n = len(values)
    table = [values]
    for k in range(1, n.bit_length()):
        half = 1 << (k - 1)
        table.append([])
        for i in range(n - 2 * half + 1):
            left = table[k - 1][i]
            right = table[k - 1][i + half]
            table[k].append(min(left, right))

    # A query includes both of its ends.
    answers = []
    for first, last in queries:
        # The largest k for which 2**k items fit in it.
        k = (last - first + 1).bit_length() - 1
        second = last - (1 << k) + 1
        left = table[k][first]
        right = table[k][second]
        answers.append(min(left, right))
    return answers
