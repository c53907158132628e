t = int(input())
for _ in range(t):
    n = int(input())
    # Print the number of games.
