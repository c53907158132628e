from dataclasses import dataclass
import math
@dataclass(frozen=True)
class P:
    x: int
    y: int
    def __sub__(self, o): return P(self.x - o.x, self.y - o.y)
    def __xor__(self, o): return self.x * o.y - self.y * o.x
    def __abs__(self): return math.hypot(self.x, self.y)
p = [P(*map(int, input().split())) for _ in range(int(input()))]
sides = list(zip(p, p[1:] + p[:1]))
print(abs(sum(a ^ b for a, b in sides)), f"{math.fsum(abs(a - b) for a, b in sides) / math.pi:.2f}")
