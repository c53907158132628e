import atexit, io, sys
sys.stdout = held = io.StringIO()
atexit.register(lambda: sys.__stdout__.write(held.getvalue()))
with open("money.in") as f:
    f.readline()
    can = 1
    for x in f.readline().split():
        can |= can << int(x)
sums = [i for i, bit in enumerate(bin(can)[::-1]) if bit == "1" and i]
print(len(sums))
for s in sums: print(s)
