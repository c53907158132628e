from functools import cache
def solve():
    s = input()
    @cache
    def go(i, last, tight):
        if i == len(s): return 1
        top = int(s[i]) if tight else 9
        return sum(go(i + 1, 10 if last == 10 and d == 0 else d, tight and d == top) for d in range(top + 1) if d != last)
    print(go(0, 10, True))
for _ in range(int(input())): solve()
