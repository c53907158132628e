class BIT:
    def __init__(self, n):
        self.t = [0] * (n + 1)
    def add(self, i):
        while i < len(self.t):
            self.t[i] += 1
            i += i & -i
    def sum(self, i):
        s = 0
        while i:
            s += self.t[i]
            i &= i - 1
        return s
n, *a = map(int, open(0).read().split())
rank = {x: i + 1 for i, x in enumerate(sorted(set(a)))}
bit, ans = BIT(n), 0
for i, x in enumerate(a):
    ans += i - bit.sum(rank[x])
    bit.add(rank[x])
print(ans)
