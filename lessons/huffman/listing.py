from heapq import heappop, heappush


def huffman(values):
    # Symbol i occurs values[i] times, and is the leaf i.
    children = []
    forest = []  # the weight and the root of each tree
    for weight in values:
        heappush(forest, (weight, len(children)))
        children.append([])
    while len(forest) > 1:
        left_weight, left = heappop(forest)
        right_weight, right = heappop(forest)
        weight = left_weight + right_weight
        heappush(forest, (weight, len(children)))
        children.append([left, right])
    codes = [""] * len(values)
    label(len(children) - 1, "", children, codes)
    return codes


def label(node, path, children, codes):
    if not children[node]:
        codes[node] = path
    else:
        label(children[node][0], path + "0", children, codes)
        label(children[node][1], path + "1", children, codes)
