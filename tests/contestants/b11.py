n, q = map(int, input().split())
s = [0]
for x in input().split():
    s.append(s[-1] + int(x))
t = [tuple(map(int, input().split())) for _ in range(q)]
for l, r in t:
    print(s[r] - s[l - 1])
