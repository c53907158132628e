from collections import deque

maze = ["S..#...", ".#.#.#.", ".#...#.", ".####..", "......E"]
h, w = len(maze), len(maze[0])
steps = [[-1] * w for _ in range(h)]
steps[0][0] = 0
q = deque([(0, 0)])
while q:
    x, y = q.popleft()
    for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        nx, ny = x + dx, y + dy
        if 0 <= nx < h and 0 <= ny < w and maze[nx][ny] != "#" and steps[nx][ny] < 0:
            steps[nx][ny] = steps[x][y] + 1
            q.append((nx, ny))
print(steps[h - 1][w - 1])
