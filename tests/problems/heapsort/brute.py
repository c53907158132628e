from itertools import permutations

n = int(input())
costs = [0] + list(map(int, input().split()))


def bill(people):
    total = 0
    for post in reversed(range(n // 2)):
        while below := people[2 * post + 1 : 2 * post + 3]:
            if max(below) < people[post]:
                break
            ablest = people.index(max(below))
            people[post], people[ablest] = people[ablest], people[post]
            total += costs[ablest]
            post = ablest
    return total


# Only the last review involves post 0, and the weakest person sinks furthest in it.
print(max(bill([0, *order]) for order in permutations(range(1, n))))
