from math import isqrt


def primes_up_to(n):
    crossed = [False] * (n + 1)
    for p in range(2, isqrt(n) + 1):
        if not crossed[p]:
            # A smaller multiple of p has a smaller factor.
            for multiple in range(p * p, n + 1, p):
                crossed[multiple] = True

    primes = []
    for number in range(2, n + 1):
        if not crossed[number]:
            primes.append(number)
    return primes
