for _ in range(int(input())):
    m, a, b, x, n = map(int, input().split())
    # Print the code after n presses.
