n, m = map(int, input().split())
people = list(map(int, input().split()))
cables = [[int(word) - 1 for word in input().split()] for _ in range(m)]

for off in range(m):
    colour = list(range(n))
    for a, b in cables[:off] + cables[off + 1 :]:
        colour = [colour[b] if each == colour[a] else each for each in colour]
    print(sum(people[u] * people[v] for u in range(n) for v in range(u) if colour[u] != colour[v]))
