for _ in range(int(input())):
    a, b, c = map(int, input().split())
    counts = range(c + 1)
    ways = [x + y for x in counts for y in counts if x * a + y * b == c]
    print(min(ways, default=-1))
