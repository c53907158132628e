from math import inf


def matrix_chain(dims):
    n = len(dims) - 1  # matrix i is dims[i] by dims[i + 1]
    cost, cut = fill_table(dims, n)
    order = bracket(cut, 0, n - 1)
    return cost[0][n - 1], order


def fill_table(dims, n):
    # cost[i][j]: the least work to multiply matrices i to j.
    cost = [[0] * n for _ in range(n)]
    cut = [[0] * n for _ in range(n)]
    for length in range(2, n + 1):
        for i in range(n - length + 1):
            j = i + length - 1
            cost[i][j] = inf
            for k in range(i, j):
                join = dims[i] * dims[k + 1] * dims[j + 1]
                total = cost[i][k] + cost[k + 1][j] + join
                if total < cost[i][j]:
                    cost[i][j] = total
                    cut[i][j] = k
    return cost, cut


def bracket(cut, i, j):
    if i == j:
        return chr(ord("A") + i)
    left = bracket(cut, i, cut[i][j])
    right = bracket(cut, cut[i][j] + 1, j)
    return "(" + left + right + ")"
