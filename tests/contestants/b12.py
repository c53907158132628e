n, m = map(int, input().split())
u, e = [[] for _ in range(n + 1)], []
for i in range(m):
    a, b = map(int, input().split())
    e.append(a ^ b)
    u[a].append(i)
    u[b].append(i)
s = set()
def f(x):
    s.add(x)
    for i in u[x]:
        if x ^ e[i] not in s: f(x ^ e[i])
f(1)
print(len(s))
