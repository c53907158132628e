class T:
    def __init__(self, n): self.a = [0] * n
    def u(self, i, x):
        while i < len(self.a):
            self.a[i] += x
            i |= i + 1
z = T(int(input()))
for i, x in enumerate(map(int, input().split())):
    z.u(i, x)
print(z.a[-1])
