from collections import defaultdict, deque
n, k = map(int, input().split())
m, c = defaultdict(list), [0] * (n + 1)
for _ in range(k):
    a, b = map(int, input().split())
    m[a - 1].append(b - 1)
    c[b - 1] += 1
q = deque(i for i in range(n) if not c[i])
while q:
    a = q.popleft()
    print(a + 1)
    for b in m[a]:
        c[b] -= 1
        if not c[b]: q.append(b)
