def power(base, exponent, p):
    result = 1
    while exponent > 0:
        if exponent % 2 == 1:
            result = result * base % p
        base = base * base % p
        exponent //= 2
    return result


def binomials(top, p, queries):
    # p is prime, and each query has 0 <= n <= top < p.
    fact = [1] * (top + 1)
    inv_fact = [1] * (top + 1)
    for i in range(1, top + 1):
        fact[i] = fact[i - 1] * i % p
    # One inverse by Fermat's theorem, and the rest from it.
    inv_fact[top] = power(fact[top], p - 2, p)
    for i in range(top, 0, -1):
        inv_fact[i - 1] = inv_fact[i] * i % p

    answers = []
    for n, k in queries:
        ways = 0
        if 0 <= k <= n:
            ways = fact[n] * inv_fact[k] % p
            ways = ways * inv_fact[n - k] % p
        answers.append(ways)
    return answers
