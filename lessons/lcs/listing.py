def lcs(a, b):
    best = fill_table(a, b)
    common = walk_back(a, b, best)
    return best[len(a)][len(b)], common


def fill_table(a, b):
    # best[i][j]: the length of an LCS of a[:i] and b[:j].
    best = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
    for i in range(1, len(a) + 1):
        for j in range(1, len(b) + 1):
            if a[i - 1] == b[j - 1]:
                best[i][j] = best[i - 1][j - 1] + 1
            else:
                best[i][j] = max(best[i - 1][j], best[i][j - 1])
    return best


def walk_back(a, b, best):
    common = ""
    i, j = len(a), len(b)
    while i > 0 and j > 0:
        if a[i - 1] == b[j - 1]:
            common = a[i - 1] + common
            i -= 1
            j -= 1
        elif best[i - 1][j] >= best[i][j - 1]:
            i -= 1  # on a tie, go up
        else:
            j -= 1
    return common
