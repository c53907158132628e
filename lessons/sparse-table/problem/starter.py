n = int(input())
heights = list(map(int, input().split()))

# Print the side of the largest square from each column.
