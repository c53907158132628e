import sys

input = sys.stdin.readline
n, q = map(int, input().split())
districts = list(map(int, input().split()))
questions = [tuple(map(int, input().split())) for _ in range(q)]

# blocks[d] lists the parcels for district d, in order, and
# before[i][d] counts those among the first i.
blocks = [[] for _ in range(10)]
counts = [0] * 10
before = [tuple(counts)]
for parcel, district in enumerate(districts, 1):
    blocks[district].append(parcel)
    counts[district] += 1
    before.append(tuple(counts))

answers = []
for first, last, k in questions:
    for district in range(10):
        skipped = before[first - 1][district]
        count = before[last][district] - skipped
        if k <= count:
            answers.append(blocks[district][skipped + k - 1])
            break
        k -= count
print("\n".join(map(str, answers)))
