for _ in range(int(input())):
    n, p, q = map(int, input().split())
    orders = [n]
    for length in orders:
        if length > 1:
            orders += [length - length // 2] * p + [length // 2] * q
    print(sum(orders))
