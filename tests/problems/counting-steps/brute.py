from itertools import combinations

for _ in range(int(input())):
    players = list(range(int(input())))
    games = []
    while len(players) > 1:
        games += combinations(players, 2)
        players = players[::2]
    print(len(games))
