n, k = map(int, input().split())
banned = set()
for _ in range(k):
    row, col, crop = map(int, input().split())
    banned.add((row - 1, col - 1, crop - 1))

# For each line of the field, which crops it already has.
in_row = [[False] * n for _ in range(n)]
in_column = [[False] * n for _ in range(n)]
falling = [False] * n
rising = [False] * n


def mark(row, col, crop, is_planted):
    in_row[row][crop] = in_column[col][crop] = is_planted
    if row == col:
        falling[crop] = is_planted
    if row + col == n - 1:
        rising[crop] = is_planted


def count_plans(plot):
    # The ways to plant this plot and all those after it.
    if plot == n * n:
        return 1
    row, col = divmod(plot, n)
    plans = 0
    for crop in range(n):
        if in_row[row][crop] or in_column[col][crop]:
            continue
        if row == col and falling[crop]:
            continue
        if row + col == n - 1 and rising[crop]:
            continue
        if (row, col, crop) in banned:
            continue
        mark(row, col, crop, True)
        plans += count_plans(plot + 1)
        mark(row, col, crop, False)
    return plans


print(count_plans(0))
