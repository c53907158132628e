from collections import deque

MOD = 10**9 + 7


def longest_trips(n, channels):
    graph = [[] for _ in range(n)]
    waits = [0] * n
    for a, b, minutes in channels:
        graph[a - 1].append((b - 1, minutes))
        waits[b - 1] += 1
    # The longest time of a trip that ends at each landing, and how many take it.
    longest = [0] * n
    ways = [1] * n
    queue = deque(v for v in range(n) if waits[v] == 0)
    while queue:
        u = queue.popleft()
        for v, minutes in graph[u]:
            offer = longest[u] + minutes
            if offer > longest[v]:
                longest[v] = offer
                ways[v] = ways[u]
            elif offer == longest[v]:
                ways[v] = (ways[v] + ways[u]) % MOD
            waits[v] -= 1
            if waits[v] == 0:
                queue.append(v)
    best = max(longest)
    return best, sum(ways[v] for v in range(n) if longest[v] == best) % MOD


n, m = map(int, input().split())
channels = [tuple(map(int, input().split())) for _ in range(m)]
print(*longest_trips(n, channels))
