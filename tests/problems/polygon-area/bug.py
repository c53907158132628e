import sys

input = sys.stdin.readline
n, q = map(int, input().split())
corners = [tuple(map(int, input().split())) for _ in range(n)]
fences = [tuple(map(int, input().split())) for _ in range(q)]


def cross(a, b):
    return abs(a[0] * b[1] - a[1] * b[0])


# total[i]: the terms of the sides before corner i, from 0.
total = [0]
for i in range(n):
    total.append(total[i] + cross(corners[i], corners[(i + 1) % n]))
whole = abs(total[n])

answers = []
for first, last in fences:
    a, b = first - 1, last - 1
    part = abs(total[b] - total[a] + cross(corners[b], corners[a]))
    answers.append(abs(whole - part - part))
print("\n".join(map(str, answers)))
