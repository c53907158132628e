n, m, k = map(int, input().split())
levels = list(map(int, input().split()))
books = list(map(int, input().split()))

# Print the number of ways, modulo 1000000007.
