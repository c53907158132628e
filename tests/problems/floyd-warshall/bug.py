from math import inf

n, m, q = map(int, input().split())
warmth = list(map(int, input().split()))
flights = [tuple(map(int, input().split())) for _ in range(m)]
parcels = [tuple(map(int, input().split())) for _ in range(q)]

dist = [[inf] * n for _ in range(n)]
for u in range(n):
    dist[u][u] = 0
for u, v, price in flights:
    dist[u - 1][v - 1] = min(dist[u - 1][v - 1], price)

waiting = sorted(range(n), key=lambda k: -warmth[k])
answers = [-1] * q
for index in sorted(range(q), key=lambda i: parcels[i][2]):
    a, b, limit = parcels[index]
    stops = []
    while waiting and warmth[waiting[-1]] <= limit:
        stops.append(waiting.pop())
    # The loop over the new stops is the innermost.
    for i in range(n if stops else 0):
        for j in range(n):
            for k in stops:
                dist[i][j] = min(dist[i][j], dist[i][k] + dist[k][j])
    if dist[a - 1][b - 1] < inf:
        answers[index] = dist[a - 1][b - 1]
print("\n".join(map(str, answers)))
