def extend(pattern, border, k, letter):
    # k letters of the pattern match. How many after letter?
    while k > 0 and pattern[k] != letter:
        k = border[k - 1]
    if pattern[k] == letter:
        k += 1
    return k


def prefix_function(pattern):
    # border[i]: the longest border of letters 0 to i.
    border = [0] * len(pattern)
    for i in range(1, len(pattern)):
        length = border[i - 1]
        length = extend(pattern, border, length, pattern[i])
        border[i] = length
    return border


def find_all(text, pattern):
    border = prefix_function(pattern)
    starts = []
    matched = 0
    for i in range(len(text)):
        matched = extend(pattern, border, matched, text[i])
        if matched == len(pattern):
            starts.append(i + 1 - matched)
            matched = border[matched - 1]
    return starts
