n = int(input())
people = [tuple(map(int, input().split())) for _ in range(n)]

# Print the most money that the theatre can take.
