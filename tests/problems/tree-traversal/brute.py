n, q = map(int, input().split())
language = [0] + list(map(int, input().split()))
above = [set(), {1}]
for v in range(2, n + 1):
    above.append(above[int(input())] | {v})
for _ in range(q):
    v, c = map(int, input().split())
    print(sum(v in above[u] and language[u] == c for u in range(1, n + 1)))
