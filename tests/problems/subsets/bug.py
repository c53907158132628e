n = int(input())
values = list(map(int, input().split()))

# The sisters are alike, so the first carpet may go to the first.
shares = [values[0], 0, 0]


def least_gap(i):
    if i == n:
        return max(shares) - min(shares)
    gaps = []
    for sister in range(3):
        shares[sister] += values[i]
        gaps.append(least_gap(i + 1))
    return min(gaps)


print(least_gap(1))
