def solve(moves, piles):
    # Who wins each pile alone, and who wins them together?
    most = max(piles)
    wins = find_wins(moves, most)
    grundy = find_grundy(moves, most)
    total = 0
    for pile in piles:
        total ^= grundy[pile]
    first_wins = total != 0
    return wins, first_wins


def find_wins(moves, most):
    wins = [False] * (most + 1)  # for the player to move
    for x in range(most + 1):
        for take in moves:
            if take <= x and not wins[x - take]:
                wins[x] = True
    return wins


def find_grundy(moves, most):
    grundy = [0] * (most + 1)
    for x in range(most + 1):
        seen = [False] * (len(moves) + 1)
        for take in moves:
            if take <= x:
                seen[grundy[x - take]] = True
        while seen[grundy[x]]:  # find the least not seen
            grundy[x] += 1
    return grundy
