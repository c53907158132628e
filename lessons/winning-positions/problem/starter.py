n, k = map(int, input().split())
passage = input()
lengths = list(map(int, input().split()))

# Print the number of first moves that win.
