import sys


def looks(keys, size):
    homes = [0] * size
    for key in keys:
        homes[key % size] += 1
    # The first round only finds how many keys come round into slot 0.
    moving = 0
    for _ in range(2):
        total = 0
        for count in homes:
            moving += count
            if moving > 0:
                total += moving
                moving -= 1
    return total


n, size, *keys = map(int, sys.stdin.read().split())

answer = 0
while 2 * n > size:
    answer += looks(keys[: size // 2 + 1], size)
    size *= 2
print(answer + looks(keys, size))
