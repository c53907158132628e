import sys

input = sys.stdin.readline
n, q = map(int, input().split())
fruit = list(map(int, input().split()))
buyers = [tuple(map(int, input().split())) for _ in range(q)]

for first, last in buyers:
    print(sum(fruit[tree - 1] * (tree - first) for tree in range(first, last + 1)))
