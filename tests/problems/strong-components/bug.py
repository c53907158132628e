import sys

input = sys.stdin.readline

n, m = map(int, input().split())
price = [0] + list(map(int, input().split()))
outgoing = [[] for _ in range(n + 1)]
incoming = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    outgoing[a].append(b)
    incoming[b].append(a)

seen = [False] * (n + 1)
finished = []
for root in range(1, n + 1):
    if seen[root]:
        continue
    seen[root] = True
    # Vertices are listed as they are entered.
    finished.append(root)
    stack = [root]
    while stack:
        u = stack[-1]
        # The edges that are left in the list are those not yet tried.
        if outgoing[u]:
            v = outgoing[u].pop()
            if not seen[v]:
                seen[v] = True
                finished.append(v)
                stack.append(v)
        else:
            stack.pop()

leader_of = [0] * (n + 1)
total = 0
for leader in reversed(finished):
    if leader_of[leader] != 0:
        continue
    leader_of[leader] = leader
    stack = [leader]
    cheapest = price[leader]
    is_source = True
    while stack:
        u = stack.pop()
        cheapest = min(cheapest, price[u])
        for v in incoming[u]:
            if leader_of[v] == 0:
                leader_of[v] = leader
                stack.append(v)
            elif leader_of[v] != leader:
                is_source = False
    if is_source:
        total += cheapest
print(total)
