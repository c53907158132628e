n, minutes = map(int, input().split())
chapters = [tuple(map(int, input().split())) for _ in range(n)]

# Print the most points that Sara can earn.
