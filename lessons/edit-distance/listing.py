def edit_distance(a, b):
    dist = fill_table(a, b)
    return dist[len(a)][len(b)], walk_back(a, b, dist)


def fill_table(a, b):
    # dist[i][j]: the fewest edits that turn a[:i] into b[:j].
    dist = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
    for i in range(len(a) + 1):
        for j in range(len(b) + 1):
            if i == 0 or j == 0:
                dist[i][j] = i + j
            else:
                cost = 0 if a[i - 1] == b[j - 1] else 1
                dist[i][j] = min(
                    dist[i - 1][j - 1] + cost,
                    dist[i - 1][j] + 1,
                    dist[i][j - 1] + 1)
    return dist


def walk_back(a, b, dist):
    # Each edit is Keep, Replace, Delete or Insert.
    i, j, edits = len(a), len(b), ""
    while i > 0 or j > 0:
        if i > 0 and dist[i][j] == dist[i - 1][j] + 1:
            i, edits = i - 1, "D" + edits
        elif j > 0 and dist[i][j] == dist[i][j - 1] + 1:
            j, edits = j - 1, "I" + edits
        else:
            i, j = i - 1, j - 1
            edits = ("K" if a[i] == b[j] else "R") + edits
    return edits
