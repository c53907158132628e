def tromino_tiling(k, row, col):
    # In board, None is an empty cell, 0 the missing one
    # and t > 0 a part of tile t. Indexes start at 0.
    size = 2**k
    board = [[None] * size for _ in range(size)]
    board[row][col] = 0
    tiles = tile(board, size, 0, 0, row, col, 0)
    return tiles


def tile(board, size, top, left, mr, mc, count):
    # Covers a square whose one filled cell is (mr, mc).
    # Numbers its tiles from count + 1; returns how many.
    if size == 1:
        return 0
    half = size // 2
    r, c = top + half, left + half
    corners = [(top, left), (top, c), (r, left), (r, c)]
    filled = [(r-1, c-1), (r-1, c), (r, c-1), (r, c)]
    taken = (2 if mr >= r else 0) + (1 if mc >= c else 0)
    cells = filled[:taken] + filled[taken + 1:]
    place(board, cells, count + 1)
    filled[taken] = (mr, mc)
    laid = 1
    for (y, x), (row, col) in zip(corners, filled):
        laid += tile(board, half, y, x, row, col, count + laid)
    return laid


def place(board, cells, t):
    for r, c in cells:
        board[r][c] = t
