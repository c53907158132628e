n, m, k, q = map(int, input().split())
dug = [tuple(map(int, input().split())) for _ in range(k)]
fairs = [tuple(map(int, input().split())) for _ in range(q)]

# For each fair, print the number of routes modulo 10**9 + 7.
