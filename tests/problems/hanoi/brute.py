for _ in range(int(input())):
    n, m = map(int, input().split())
    # Disc 1 goes round the pegs at every odd move, and each even move is forced.
    pegs = [0] * n
    for move in range(1, m + 1):
        if move % 2:
            pegs[0] = (pegs[0] + (2 if n % 2 else 1)) % 3
        else:
            disc = next(disc for disc in range(n) if pegs[disc] != pegs[0])
            pegs[disc] = 3 - pegs[0] - pegs[disc]
    print("".join("ABC"[peg] for peg in reversed(pegs)))
