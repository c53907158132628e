import array, bisect, random, struct, sys, itertools
from fractions import Fraction
print(sys.maxsize, len(range(10**15)), len(range(10**15, 0, -7)), bisect.bisect(range(0, 10**18, 3), 10**17))
print([hash(x) for x in (2**40, -2**70, -1, 0.1, -2.5, Fraction(1, 3), (1, 2**40, (3,)), frozenset({1, 5}), True, "", "gaam", b"ab")])
print(array.array("l", [2**40]).tolist(), array.array("L").itemsize, isinstance(array.array("i"), array.array), struct.calcsize("l"), struct.pack("<l", 1))
random.seed(5)
print(random.sample(range(10**18), 2), random.choice(range(10**18)), random.getrandbits(70), random.randint(1, 10**18))
print([*itertools.islice(itertools.count(2**40), 2)], [1, 2][:sys.maxsize], [*enumerate("a", 2**40)])
