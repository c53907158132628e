input()
reached = {(0, 0, 0)}
for value in map(int, input().split()):
    reached = {
        tuple(sorted(shares))
        for a, b, c in reached
        for shares in [(a + value, b, c), (a, b + value, c), (a, b, c + value)]
    }
print(min(c - a for a, _, c in reached))
