def hanoi(n, source, target):
    # The pegs are 0, 1 and 2. Each lists its discs from
    # the bottom up, and disc 1 is the smallest.
    pegs = [[], [], []]
    pegs[source] = list(range(n, 0, -1))
    spare = 3 - source - target
    moves = move_tower(pegs, n, source, target, spare)
    return moves


def move_tower(pegs, size, source, target, spare):
    # Carries discs 1 to size; returns the number of moves.
    if size == 0:
        return 0
    before = move_tower(pegs, size - 1, source, spare, target)
    move_disc(pegs, source, target)
    after = move_tower(pegs, size - 1, spare, target, source)
    return before + 1 + after


def move_disc(pegs, source, target):
    disc = pegs[source].pop()
    pegs[target].append(disc)
