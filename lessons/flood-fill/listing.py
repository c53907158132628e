MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def count_rooms(grid):
    # A cell is -1 for a wall, and 0 for bare floor.
    rooms = 0
    for row in range(len(grid)):
        for col in range(len(grid[0])):
            if is_bare(grid, row, col):
                rooms += 1
                flood(grid, row, col, rooms)
    return rooms


def flood(grid, row, col, paint):
    grid[row][col] = paint
    stack = [(row, col)]
    while stack:
        r, c = stack.pop()
        for dr, dc in MOVES:
            if is_bare(grid, r + dr, c + dc):
                grid[r + dr][c + dc] = paint
                stack.append((r + dr, c + dc))


def is_bare(grid, y, x):
    inside = 0 <= y < len(grid) and 0 <= x < len(grid[0])
    return inside and grid[y][x] == 0
