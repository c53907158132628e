n, m = map(int, input().split())
channels = [tuple(map(int, input().split())) for _ in range(m)]

# Print the length of the longest trips, and their number modulo 10**9 + 7.
