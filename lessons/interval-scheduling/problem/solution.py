import sys
from itertools import accumulate
from operator import itemgetter

input = sys.stdin.readline
LAST = 100_000


def most_by(talks):
    """For each time, the most talks that one can hear by then."""
    chosen_ends = [0] * (LAST + 1)
    free_from = 0
    for start, end in sorted(talks, key=itemgetter(1)):
        if start >= free_from:
            chosen_ends[end] = 1
            free_from = end
    return list(accumulate(chosen_ends))


n = int(input())
talks = [tuple(map(int, input().split())) for _ in range(n)]

before = most_by(talks)
after = most_by([(LAST - end, LAST - start) for start, end in talks])
print(*[before[start] + 1 + after[LAST - end] for start, end in talks])
