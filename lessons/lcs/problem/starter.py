k, m, n = map(int, input().split())
seconds = [0] + list(map(int, input().split()))  # vats count from 1
a = list(map(int, input().split()))
b = list(map(int, input().split()))

# Print the least total time.
