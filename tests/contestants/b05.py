r = {}
for _ in range(int(input())):
    k = r
    for c in input():
        k = k.setdefault(c, {})
    k["$"] = 1
print(len(r))
