n, m = map(int, input().split())
feuds = [tuple(map(int, input().split())) for _ in range(m)]

# Print the number of seatings.
