n, k = map(int, input().split())
customers = list(map(int, input().split()))
towns = range(1, n + 1)
dist = {(u, v): 0 if u == v else 10**18 for u in towns for v in towns}
for _ in range(n - 1):
    u, v, length = map(int, input().split())
    dist[u, v] = dist[v, u] = length
for middle in towns:
    for u, v in dist:
        dist[u, v] = min(dist[u, v], dist[u, middle] + dist[middle, v])
for u in towns:
    print(max(dist[u, v] for v in customers))
