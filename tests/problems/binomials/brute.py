for _ in range(int(input())):
    n, k, d = map(int, input().split())
    # ways[i]: the plantings of the trees so far within the first i holes.
    ways = [1] * (n + 1)
    for _ in range(k):
        more = [0]
        for hole in range(1, n + 1):
            more.append(more[-1] + ways[max(0, hole - 1 - d)])
        ways = more
    print(ways[n] % (10**9 + 7))
