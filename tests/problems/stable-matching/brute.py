from itertools import permutations


def read_lists(n):
    """Numbers everyone from 0."""
    return [[int(word) - 1 for word in input().split()] for _ in range(n)]


n = int(input())
interns = read_lists(n)
firms = read_lists(n)


def is_stable(firm_of):
    for intern, wishes in enumerate(interns):
        for firm in wishes[: wishes.index(firm_of[intern])]:
            if firms[firm].index(intern) < firms[firm].index(firm_of.index(firm)):
                return False
    return True


stable = list(filter(is_stable, permutations(range(n))))
possible = [{firm_of[intern] for firm_of in stable} for intern in range(n)]
print(*(min(each) + 1 if len(each) == 1 else -1 for each in possible))
