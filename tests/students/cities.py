import heapq

roads = {
    "A": [("B", 4), ("C", 2)],
    "B": [("C", 5), ("D", 10)],
    "C": [("E", 3)],
    "D": [("F", 11)],
    "E": [("D", 4)],
    "F": [],
}
dist = {city: float("inf") for city in roads}
dist["A"] = 0
pq = [(0, "A")]
while pq:
    d, city = heapq.heappop(pq)
    if d > dist[city]:
        continue
    for nxt, cost in roads[city]:
        if d + cost < dist[nxt]:
            dist[nxt] = d + cost
            heapq.heappush(pq, (d + cost, nxt))
print(dist["F"])
