from queue import Queue
import resource, sys
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
n, m = map(int, sys.stdin.readline().split())
g, deg, far = {u: [] for u in range(1, n + 1)}, [0] * (n + 1), [0] * (n + 1)
for line in sys.stdin:
    a, b = sorted(map(int, line.split()[:2]))
    if a != b:
        g[a].append(b)
        deg[b] += 1
q = Queue()
for u in g:
    if not deg[u]: q.put(u)
while not q.empty():
    u = q.get()
    for v in g[u]:
        far[v] = max(far[v], far[u] + 1)
        deg[v] -= 1
        if not deg[v]: q.put(v)
print(max(far))
