import sys, threading
def main():
    n = int(input())
    kids = [[] for _ in range(n + 1)]
    for i, p in enumerate(map(int, input().split()), 2):
        kids[p].append(i)
    sub = [0] * (n + 1)
    def dfs(u):
        for v in kids[u]:
            dfs(v)
            sub[u] += sub[v] + 1
    dfs(1)
    print(" ".join(map(str, sub[1:])))
sys.setrecursionlimit(1 << 20)
threading.stack_size(1 << 28)
threading.Thread(target=main).start()
