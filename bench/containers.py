"""Each makes a container of `size` items, and then changes it `rounds` times."""

from collections import deque
from heapq import heappop, heappush


def heap(size, rounds):
    items = list(range(size))
    for turn in range(rounds):
        least = heappop(items)
        heappush(items, least + turn * 7919 % size)


def queue(size, rounds):
    items = deque(range(size))
    for turn in range(rounds):
        first = items.popleft()
        items.append(first + turn)


def dictionary(size, rounds):
    items = dict.fromkeys(range(size), 0)
    for turn in range(rounds):
        count = items.pop(turn)
        items[turn + size] = count + 1


def table(size, rounds):
    side = round(size**0.5)
    items = [list(range(side)) for _ in range(side)]
    for turn in range(rounds):
        row, column = turn % side, turn * 7 % side
        items[row][column] = items[row - 1][column] + 1
