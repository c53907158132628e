n = int(input())
books = list(map(int, input().split()))

# A key is known by its rank, from 1. Ranks 0 and size + 1 are the two ends.
rank = {key: at for at, key in enumerate(sorted(set(books)), 1)}
arrivals = [rank[key] for key in dict.fromkeys(books)]
size = len(arrivals)

before = [at - 1 for at in range(size + 2)]
after = [at + 1 for at in range(size + 2)]
for at in reversed(arrivals):
    after[before[at]] = after[at]
    before[after[at]] = before[at]

level = [0] * (size + 2)
for at in arrivals:
    # Takes a key and its successor to be always child and parent.
    level[at] = 1 + (level[after[at]] or level[before[at]])
print(*[level[rank[key]] for key in books])
