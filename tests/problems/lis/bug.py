from bisect import bisect_right


def lengths(values):
    # For each index, the longest increasing subsequence that ends there.
    tails = []
    length = []
    for value in values:
        # An item may follow its equal.
        k = bisect_right(tails, value)
        length.append(k + 1)
        if k == len(tails):
            tails.append(value)
        else:
            tails[k] = value
    return length


n = int(input())
heights = list(map(int, input().split()))

up = lengths(heights)
down = lengths(heights[::-1])[::-1]
print(max(up[i] + down[i] - 1 for i in range(n)))
