import bisect
import heapq
import operator
import random
from array import array
from collections import ChainMap, Counter, OrderedDict, defaultdict, deque
from functools import partial

rows = [[3, 1], [2, 0]]
list(map(list.sort, rows))
for _ in map(list.reverse, rows):
    seen = rows[0][0]
heap = []
push = partial(heapq.heappush, heap)
for item in (5, 1, 1, 4, 1, 0):
    push(item)
heapq.heapreplace(heap, 9)
while heap:
    least = heapq.heappop(heap)
recent = OrderedDict(a=1, b=2, c=3)
recent.move_to_end("a")
recent.move_to_end("c", last=False)
recent.popitem(last=False)
recent["d"] = 4
window = deque([1, 2], maxlen=3)
window.append(3)
window.append(4)
window.appendleft(0)
window += [7]
counts = Counter("abca")
counts.update("cc")
counts["z"] += 1
counts -= Counter("a")
nested = defaultdict(lambda: defaultdict(int))
nested["a"]["b"] += 1
lazy = defaultdict(list)
max([1, 2], key=lazy.__getitem__)
ordered = [1, 5]
bisect.insort(ordered, 3)
operator.setitem(ordered, 0, 2)
list.append(ordered, 8)
random.Random(1).shuffle(ordered)
ordered.extend(len(ordered) for _ in range(2))
inner = {}
ChainMap(inner)["through"] = 1
raw = bytearray(3)
view = memoryview(raw)
view[1] = 200
numbers = array("i", [1000, 2000])
numbers[0] += 1
numbers.append(3000)
big = set(range(70))
big.add(100)
big.discard(3)
big.pop()
big &= set(range(10))
print(rows, least, recent, window, counts, dict(lazy), ordered, inner, raw, numbers, big)
