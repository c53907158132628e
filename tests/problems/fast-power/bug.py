for _ in range(int(input())):
    m, a, b, x, n = map(int, input().split())
    # What is left to do is always n presses of x -> a * x + b.
    while n > 0:
        if n % 2 == 1:
            x = (a * x + b) % m
            # The presses are paired up only when their count is odd.
            a, b = a * a % m, (a * b + b) % m
        n //= 2
    print(x)
