n = int(input())
heights = list(map(int, input().split()))

table = [heights]
for k in range(1, n.bit_length()):
    row = table[-1]
    half = 1 << (k - 1)
    table.append([a if a < b else b for a, b in zip(row, row[half:])])


def lowest(first, last):
    k = (last - first + 1).bit_length() - 1
    return min(table[k][first], table[k][last - (1 << k) + 1])


sides = []
side = 0
for i in range(n):
    while i + side < n and lowest(i, i + side) > side:
        side += 1
    sides.append(side)
    side -= 1
print(*sides)
