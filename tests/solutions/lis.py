import io, os
from bisect import bisect_left
input = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
input()
t = []
for x in map(int, input().split()):
    i = bisect_left(t, x)
    t[i:i + 1] = [x]
os.write(1, b"%d\n" % len(t))
