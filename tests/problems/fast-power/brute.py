for _ in range(int(input())):
    m, a, b, x, n = map(int, input().split())
    for _ in range(n):
        x = (a * x + b) % m
    print(x)
