for _ in range(int(input())):
    a, b, c = map(int, input().split())
    # Print the least number of stamps, or -1.
