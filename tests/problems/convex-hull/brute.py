from itertools import combinations

n, q = map(int, input().split())
vats = [tuple(map(int, input().split())) for _ in range(n)]


def can_mix(x, y):
    """Three vats always suffice. Their amounts must make the errors cancel."""
    errors = [(red - x, blue - y) for red, blue in vats]
    if (0, 0) in errors:
        return True
    for (a, b), (c, d) in combinations(errors, 2):
        if a * d == b * c and a * c + b * d < 0:
            return True
    for (a, b), (c, d), (e, f) in combinations(errors, 3):
        amounts = [c * f - d * e, e * b - f * a, a * d - b * c]
        if min(amounts) > 0 or max(amounts) < 0:
            return True
    return False


for _ in range(q):
    print("YES" if can_mix(*map(int, input().split())) else "NO")
