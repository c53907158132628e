t = int(input())
for _ in range(t):
    n, p, q = map(int, input().split())
    # Print the number of coins.
