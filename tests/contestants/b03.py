s = {}
def f(x):
    while s.setdefault(x, x) != x:
        x = s[x]
    return x
for _ in range(int(input())):
    a, b = input().split()
    s[f(a)] = f(b)
print(len({f(x) for x in list(s)}))
