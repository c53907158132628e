from math import inf


def shortest_tour(dist):
    best = fill_table(dist)
    full = (1 << len(dist)) - 1
    shortest = inf
    for end in range(len(dist)):
        tour = best[full][end] + dist[end][0]
        shortest = min(shortest, tour)
    return shortest


def fill_table(dist):
    # best[mask][last]: the shortest path from city 0 to last
    # that visits exactly the cities of mask, once each.
    n = len(dist)
    best = [[inf] * n for _ in range(1 << n)]
    best[1][0] = 0
    for mask in range(3, 1 << n, 2):
        for last in range(1, n):
            if mask & (1 << last):
                rest = mask ^ (1 << last)
                for prev in range(n):
                    path = best[rest][prev] + dist[prev][last]
                    if path < best[mask][last]:
                        best[mask][last] = path
    return best
