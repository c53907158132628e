def fewest_stamps(a, b, c):
    # Each r is y * b plus a multiple of a, and a >= b.
    r1, y1 = a, 0
    r2, y2 = b, 1
    while r2 > 0:
        q = r1 // r2
        r1, r2 = r2, r1 - q * r2
        # The old y1 is lost before it is used.
        y1 = y2
        y2 = y1 - q * y2
    if c % r1 != 0:
        return -1
    small = y1 * (c // r1) % (a // r1)
    if small * b > c:
        return -1
    return small + (c - small * b) // a


for _ in range(int(input())):
    a, b, c = map(int, input().split())
    print(fewest_stamps(max(a, b), min(a, b), c))
