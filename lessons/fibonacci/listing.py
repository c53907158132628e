def fibonacci(n, method):
    # table[k] is F(k), or -1 until that is known.
    table = [0, 1] + [-1] * (n - 1)
    if method == "naive":
        value = naive(n)
    elif method == "memo":
        value = memo(n, table)
    else:
        value = bottom_up(n, table)
    return value


def naive(n):
    if n < 2:
        return n
    value = naive(n - 1) + naive(n - 2)
    return value


def memo(n, table):
    if table[n] == -1:
        value = memo(n - 1, table) + memo(n - 2, table)
        table[n] = value
    return table[n]


def bottom_up(n, table):
    for i in range(2, n + 1):
        value = table[i - 1] + table[i - 2]
        table[i] = value
    return table[n]
