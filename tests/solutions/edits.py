import sys
sys.stdin = open("edits.in")
a, b = input(), input()
row = list(range(len(b) + 1))
for i, x in enumerate(a, 1):
    new = [i]
    for j, y in enumerate(b):
        new.append(min(new[-1] + 1, row[j + 1] + 1, row[j] + (x != y)))
    row = new
print(row[-1])
