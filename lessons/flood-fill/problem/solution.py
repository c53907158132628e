MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]
BARE, BOULDER, FENCE = 0, -1, -2


def flood(grid, row, col, paint):
    grid[row][col] = paint
    stack = [(row, col)]
    size = 0
    while stack:
        r, c = stack.pop()
        size += 1
        for dr, dc in MOVES:
            if grid[r + dr][c + dc] == BARE:
                grid[r + dr][c + dc] = paint
                stack.append((r + dr, c + dc))
    return size


def most_watered(n, m, farm):
    # A fence round the farm saves checking the bounds.
    grid = [[FENCE] * (m + 2) for _ in range(n + 2)]
    for r, line in enumerate(farm, 1):
        grid[r][1:-1] = [BARE if cell == "." else BOULDER for cell in line]
    sizes = [0]  # by paint, which starts at 1
    for r in range(1, n + 1):
        for c in range(1, m + 1):
            if grid[r][c] == BARE:
                sizes.append(flood(grid, r, c, len(sizes)))
    best = max(sizes)
    for r in range(1, n + 1):
        for c in range(1, m + 1):
            if grid[r][c] == BOULDER:
                near = {grid[r + dr][c + dc] for dr, dc in MOVES}
                best = max(best, 1 + sum(sizes[paint] for paint in near if paint > 0))
    return best


n, m = map(int, input().split())
farm = [input() for _ in range(n)]
print(most_watered(n, m, farm))
