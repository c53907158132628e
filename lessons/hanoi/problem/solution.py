import sys

input = sys.stdin.readline


def position(size, moves, source, target, spare):
    # The pegs of discs size down to 1, after so many moves.
    if size == 0:
        return ""
    first_part = 2 ** (size - 1) - 1
    if moves <= first_part:
        return source + position(size - 1, moves, source, spare, target)
    moves -= first_part + 1
    return target + position(size - 1, moves, spare, target, source)


t = int(input())
for _ in range(t):
    n, m = map(int, input().split())
    print(position(n, m, "A", "C", "B"))
