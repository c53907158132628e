from math import inf


def fewest_weights(weights, tea, limit):
    # fewest[x]: the fewest weights that add up to exactly x.
    fewest = [inf] * (limit + 1)
    fewest[0] = 0
    for x in range(1, limit + 1):
        for weight in weights:
            if weight <= x and fewest[x - weight] + 1 < fewest[x]:
                fewest[x] = fewest[x - weight] + 1
    # Each pan carries x, and on the left the tea is part of that.
    best = min(fewest[x] + fewest[x - tea] for x in range(tea, limit + 1))
    return -1 if best == inf else best


n, tea, limit = map(int, input().split())
weights = list(map(int, input().split()))
print(fewest_weights(weights, tea, limit))
