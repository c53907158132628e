import sys

input = sys.stdin.readline
n, q = map(int, input().split())
fruit = list(map(int, input().split()))
buyers = [tuple(map(int, input().split())) for _ in range(q)]

# For the first i trees: their fruit, and the cost of
# carrying it all to position 0.
amount = [0] * (n + 1)
cost = [0] * (n + 1)
for i in range(n):
    amount[i + 1] = amount[i] + fruit[i]
    cost[i + 1] = cost[i] + fruit[i] * (i + 1)

answers = []
for first, last in buyers:
    carried = amount[last] - amount[first - 1]
    to_zero = cost[last] - cost[first - 1]
    answers.append(to_zero - first * carried)
print("\n".join(map(str, answers)))
