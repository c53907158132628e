import bisect
input()
k = list(map(int, input().split()))
print(bisect.bisect_left(range(10**18), 10**9, key=lambda t: sum([t // x for x in k])))
