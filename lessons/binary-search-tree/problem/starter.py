n = int(input())
books = list(map(int, input().split()))

# Print the level of each book's node.
