import sys
from bisect import bisect_left

input = sys.stdin.readline
n, q = map(int, input().split())
vats = [tuple(map(int, input().split())) for _ in range(n)]
orders = [tuple(map(int, input().split())) for _ in range(q)]


def turn(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def lower_hull(points):
    chain = []
    for point in sorted(points):
        while len(chain) >= 2 and turn(chain[-2], chain[-1], point) <= 0:
            chain.pop()
        chain.append(point)
    return chain


def is_over(chain, point):
    at = bisect_left(chain, point)
    if at == len(chain):
        return False
    if at == 0:
        return point == chain[0]
    return turn(chain[at - 1], chain[at], point) >= 0


# Negating both coordinates turns the upper hull into a lower one.
lower = lower_hull(vats)
upper = lower_hull([(-x, -y) for x, y in vats])
answers = []
for x, y in orders:
    is_inside = is_over(lower, (x, y)) and is_over(upper, (-x, -y))
    answers.append("YES" if is_inside else "NO")
print("\n".join(answers))
