from math import inf
from operator import itemgetter


def schedule(intervals):
    # Each is (start, end), with start < end. One may
    # start at the very moment when another ends.
    order = sorted(intervals, key=itemgetter(1))
    chosen = []
    free_from = -inf
    for start, end in order:
        if start >= free_from:
            chosen.append((start, end))
            free_from = end
    return chosen
