from collections import deque


def read_lists(n):
    """Numbers everyone from 0."""
    return [[int(word) - 1 for word in input().split()] for _ in range(n)]


def match(askers, holders):
    """For each holder, the asker whom they end up with."""
    n = len(askers)
    rank = [[0] * n for _ in range(n)]
    for holder in range(n):
        for place, asker in enumerate(holders[holder]):
            # A copy of the list, and not its inverse.
            rank[holder][place] = asker
    held = [-1] * n
    asked = [0] * n
    free = deque(range(n))
    while free:
        asker = free.popleft()
        holder = askers[asker][asked[asker]]
        asked[asker] += 1
        rival = held[holder]
        if rival == -1:
            held[holder] = asker
        elif rank[holder][asker] < rank[holder][rival]:
            held[holder] = asker
            free.append(rival)
        else:
            free.append(asker)
    return held


n = int(input())
interns = read_lists(n)
firms = read_lists(n)

# Each intern gets their best possible firm, and then their worst.
intern_at = match(interns, firms)
worst_firm = match(firms, interns)
answers = []
for intern, firm in enumerate(worst_firm):
    answers.append(firm + 1 if intern_at[firm] == intern else -1)
print(*answers)
