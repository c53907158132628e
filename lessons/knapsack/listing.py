def knapsack(items, capacity):
    best = fill_table(items, capacity)
    taken = walk_back(items, best, capacity)
    return best[len(items)][capacity], taken


def fill_table(items, capacity):
    # best[i][w] is the most value that items 1 to i
    # can give, with a weight of at most w.
    best = [[0] * (capacity + 1) for _ in range(len(items) + 1)]
    for i in range(1, len(items) + 1):
        weight, value = items[i - 1]
        for w in range(capacity + 1):
            leave, take = best[i - 1][w], 0
            if weight <= w:
                take = best[i - 1][w - weight] + value
            best[i][w] = max(leave, take)
    return best


def walk_back(items, best, w):
    taken = []
    for i in range(len(items), 0, -1):
        if best[i][w] > best[i - 1][w]:
            taken.append(i)
            w -= items[i - 1][0]
    return taken
