import random

n, k = map(int, input().split())
beads = input().strip()

# A set compares every pair, so the modulus must be huge.
MOD = 2**61 - 1
BASE = random.randrange(256, MOD)


def window_hashes(text):
    prefix = [0]
    for letter in text:
        prefix.append((prefix[-1] * BASE + ord(letter)) % MOD)
    power = pow(BASE, k, MOD)
    starts = range(n - k + 1)
    return [(prefix[i + k] - prefix[i] * power) % MOD for i in starts]


forward = window_hashes(beads)
turned = window_hashes(beads[::-1])[::-1]
designs = {min(forward[i], turned[i]) for i in range(n - k + 1)}
print(len(designs))
