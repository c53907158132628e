import sys

input = sys.stdin.readline
sys.setrecursionlimit(10_000)
NEW, OPEN, DONE = 0, 1, 2
NEVER = -1

n, m = map(int, input().split())
duration = [0] + list(map(int, input().split()))
needs = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    needs[b].append(a)

state = [NEW] * (n + 1)
finish = [NEVER] * (n + 1)


def dfs(u):
    state[u] = OPEN
    start = 0
    is_stuck = False
    for v in needs[u]:
        if state[v] == NEW:
            dfs(v)
        if state[v] == OPEN or finish[v] == NEVER:
            is_stuck = True
        else:
            start = max(start, finish[v])
    finish[u] = NEVER if is_stuck else start + duration[u]
    state[u] = DONE


for job in range(1, n + 1):
    if state[job] == NEW:
        dfs(job)
print(*finish[1:])
