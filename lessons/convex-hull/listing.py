def turn(a, b, c):
    # Positive if a, b, c turn left; 0 if they are in line.
    ux, uy = b[0] - a[0], b[1] - a[1]
    vx, vy = c[0] - a[0], c[1] - a[1]
    return ux * vy - uy * vx


def half_hull(order):
    chain = []
    for point in order:
        while len(chain) >= 2:
            if turn(chain[-2], chain[-1], point) > 0:
                break
            chain.pop()
        chain.append(point)
    # The other half starts at the last point.
    return chain[:-1]


def convex_hull(points):
    order = sorted(set(map(tuple, points)))
    if len(order) < 2:
        return order
    lower = half_hull(order)
    order.reverse()
    upper = half_hull(order)
    return lower + upper
