def karatsuba(x, y, n):
    # Returns x * y. The length n is a power of two.
    if n == 1:
        return x * y
    half = n // 2
    shift = 10**half
    x1 = x // shift
    x0 = x % shift
    y1 = y // shift
    y0 = y % shift
    high = karatsuba(x1, y1, half)
    low = karatsuba(x0, y0, half)
    both = karatsuba(x1 + x0, y1 + y0, half)
    middle = both - high - low
    return high * shift * shift + middle * shift + low
