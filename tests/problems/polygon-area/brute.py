from math import isqrt

n, q = map(int, input().split())
corners = [tuple(map(int, input().split())) for _ in range(n)]


def twice_triangle(*ends):
    """Heron's formula, in the squares of the sides."""
    pairs = zip(ends, ends[1:] + ends[:1], strict=True)
    a, b, c = ((x - u) ** 2 + (y - v) ** 2 for (x, y), (u, v) in pairs)
    return isqrt(4 * a * b - (a + b - c) ** 2) // 2


def twice_convex(part):
    return sum(twice_triangle(part[0], part[i - 1], part[i]) for i in range(2, len(part)))


for _ in range(q):
    a, b = map(int, input().split())
    print(abs(twice_convex(corners[a - 1 : b]) - twice_convex(corners[b - 1 :] + corners[:a])))
