from itertools import combinations

n, k = map(int, input().split())
stages = list(map(int, input().split()))


def hardest(nights):
    days = [stages[a:b] for a, b in zip((0, *nights), (*nights, n))]
    return max(sum(j * a for j, a in enumerate(day, 1)) for day in days)


plans = [plan for count in range(k) for plan in combinations(range(1, n), count)]
print(min(map(hardest, plans)))
