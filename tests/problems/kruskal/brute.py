from itertools import product

n, m = map(int, input().split())
cables = [tuple(map(int, input().split())) for _ in range(m)]

choices = []
for laid in product([False, True], repeat=m):
    group = list(range(n))
    total = 0
    for is_laid, (u, v, cost) in zip(laid, cables):
        if is_laid:
            group = [group[u - 1] if each == group[v - 1] else each for each in group]
            total += cost
    choices.append((len(set(group)), total))
for k in range(1, n + 1):
    print(min((total for groups, total in choices if groups <= k), default=-1))
