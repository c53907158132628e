def count_games(players):
    games = 0
    while players > 1:
        games += players * (players + 1) // 2
        players = (players + 1) // 2
    return games


t = int(input())
for _ in range(t):
    n = int(input())
    print(count_games(n))
