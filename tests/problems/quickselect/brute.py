n, m, k = map(int, input().split())
lines = [tuple(map(int, input().split())) for _ in range(n)]

print(sorted(first + gap * bus for first, gap in lines for bus in range(m))[k - 1])
