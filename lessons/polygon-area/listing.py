def cross(a, b):
    # Twice the area of the triangle of the origin, a and b.
    # It is negative if a to b goes clockwise round the origin.
    ax, ay = a
    bx, by = b
    return ax * by - ay * bx


def twice_area(points):
    # Twice the area is a whole number, so nothing is rounded.
    n = len(points)
    total = 0
    for i in range(n):
        term = cross(points[i], points[(i + 1) % n])
        total += term
    # The total is negative if the corners go clockwise.
    twice = abs(total)
    return twice
