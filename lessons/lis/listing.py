import bisect


def lis(values):
    n = len(values)
    # tails[k]: the least end for length k + 1.
    tails = []
    # length[i]: the longest that ends at index i.
    length = [0] * n
    for i in range(n):
        k = bisect.bisect_left(tails, values[i])
        length[i] = k + 1
        if k == len(tails):
            tails.append(values[i])
        else:
            tails[k] = values[i]
    need = len(tails)
    answer = [0] * need
    for j in reversed(range(n)):
        if length[j] == need:
            need -= 1
            answer[need] = values[j]
    return answer
