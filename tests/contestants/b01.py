n = int(input())
x = [[] for _ in range(n + 1)]
for i, p in enumerate(map(int, input().split()), 2):
    x[p].append(i)
def f(u):
    return 1 + sum([f(v) for v in x[u]])
print(f(1))
