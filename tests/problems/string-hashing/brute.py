n, k = map(int, input().split())
beads = input().strip()

pieces = [beads[i : i + k] for i in range(n - k + 1)]
print(len({frozenset((piece, piece[::-1])) for piece in pieces}))
