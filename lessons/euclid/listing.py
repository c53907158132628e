def extended_gcd(a, b):
    # Returns g = gcd(a, b), and the smallest x and y for which
    # x * a + y * b = g. Each row (r, x, y) keeps that form.
    r1, x1, y1 = a, 1, 0
    r2, x2, y2 = b, 0, 1
    while r2 > 0:
        q = r1 // r2
        r1, r2 = r2, r1 - q * r2
        x1, x2 = x2, x1 - q * x2
        y1, y2 = y2, y1 - q * y2
    return [r1, x1, y1]
