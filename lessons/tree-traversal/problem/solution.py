import sys

input = sys.stdin.readline
sys.setrecursionlimit(10000)

n, q = map(int, input().split())
language = [0] + list(map(int, input().split()))
children = [[] for _ in range(n + 1)]
for v in range(2, n + 1):
    children[int(input())].append(v)
enquiries = [tuple(map(int, input().split())) for _ in range(q)]

asked = [[] for _ in range(n + 1)]
for index, (v, c) in enumerate(enquiries):
    asked[v].append((index, c))
seen = [0] * (n + 1)
answers = [0] * q


def visit(u):
    for index, c in asked[u]:
        answers[index] -= seen[c]
    seen[language[u]] += 1
    for v in children[u]:
        visit(v)
    for index, c in asked[u]:
        answers[index] += seen[c]


visit(1)
print("\n".join(map(str, answers)))
