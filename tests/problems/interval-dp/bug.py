def least_coins(points):
    # cost[i][j]: the least to finish the piece from point i to point j.
    count = len(points)
    cost = [[0] * count for _ in range(count)]
    # Filled by rows, not by length.
    for i in range(count):
        for j in range(i + 2, count):
            rest = min(cost[i][k] + cost[k][j] for k in range(i + 1, j))
            cost[i][j] = points[j] - points[i] + rest
    return cost[0][count - 1]


n, length = map(int, input().split())
marks = list(map(int, input().split()))
print(least_coins(sorted([0, length] + marks)))
