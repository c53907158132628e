import sys

input = sys.stdin.readline

n, k = map(int, input().split())
customers = list(map(int, input().split()))
graph = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v, length = map(int, input().split())
    graph[u].append((v, length))
    graph[v].append((u, length))


def distances(source):
    dist = [-1] * (n + 1)
    dist[source] = 0
    queue = [source]
    for u in queue:
        for v, length in graph[u]:
            if dist[v] == -1:
                dist[v] = dist[u] + length
                queue.append(v)
    return dist


def farthest_customer(dist):
    return max(customers, key=lambda town: dist[town])


from_a = distances(1)
from_b = distances(farthest_customer(from_a))
print("\n".join(str(max(from_a[v], from_b[v])) for v in range(1, n + 1)))
