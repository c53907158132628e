def fast_power(base, exponent, modulus):
    # Returns base to the power exponent, modulo modulus.
    base %= modulus
    result = 1 % modulus
    while exponent > 0:
        if exponent % 2 == 1:
            result = result * base % modulus
        base = base * base % modulus
        exponent //= 2
    return result
