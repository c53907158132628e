def add(tree, i, delta):
    # tree[i] sums the i & -i places that end at place i.
    n = len(tree) - 1
    while i <= n:
        tree[i] += delta
        i += i & -i


def prefix_sum(tree, i):
    total = 0
    while i > 0:
        total += tree[i]
        i -= i & -i
    return total


def solve(values, operations):
    # (1, a, b) adds b at place a. (2, a, b) sums places a to b.
    n = len(values)
    tree = [0] * (n + 1)
    for place in range(1, n + 1):
        add(tree, place, values[place - 1])
    answers = []
    for kind, a, b in operations:
        if kind == 1:
            add(tree, a, b)
        else:
            upper = prefix_sum(tree, b)
            answers.append(upper - prefix_sum(tree, a - 1))
    return answers
