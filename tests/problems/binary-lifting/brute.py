n, q = map(int, input().split())
lines = [(v, int(input())) for v in range(2, n + 1)]
lines += [(b, a) for a, b in lines]
for _ in range(q):
    a, b, k = map(int, input().split())
    routes = {a: [a]}
    while b not in routes:
        for u, v in lines:
            if u in routes and v not in routes:
                routes[v] = routes[u] + [v]
    print(routes[b][: k + 1][-1])
