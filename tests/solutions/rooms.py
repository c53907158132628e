from collections import deque
n, m = map(int, input().split())
g = [list(input()) + ["#"] for _ in range(n)] + [["#"] * m]
rooms = 0
for i in range(n):
    for j in range(m):
        if g[i][j] == ".":
            rooms += 1
            g[i][j] = "#"
            q = deque([(i, j)])
            while q:
                x, y = q.popleft()
                for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                    if g[a][b] == ".":
                        g[a][b] = "#"
                        q.append((a, b))
print(rooms)
