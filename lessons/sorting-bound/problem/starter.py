for _ in range(int(input())):
    n, a, b = map(int, input().split())
    # Print the smallest budget for this rope.
