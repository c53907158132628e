from itertools import product

teams = [list(map(int, input().split())) for _ in range(int(input()))]
won = [[sum(x > y for x, y in product(a, b)) for b in teams] for a in teams]
villages = range(len(teams))
champions = [a + 1 for a in villages if all(a == b or won[a][b] > won[b][a] for b in villages)]
print(*champions or [-1])
