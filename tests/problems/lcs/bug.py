def most_saved(a, b, seconds):
    # saved[j]: the heaviest common subsequence of the dips of a
    # so far and the first j dips of b.
    saved = [0] * (len(b) + 1)
    for vat in a:
        above = saved
        saved = [0]
        for j, other in enumerate(b, 1):
            if vat == other:
                # A match extends the cell above.
                saved.append(above[j] + seconds[vat])
            else:
                saved.append(max(above[j], saved[j - 1]))
    return saved[-1]


k, m, n = map(int, input().split())
seconds = [0] + list(map(int, input().split()))  # vats count from 1
a = list(map(int, input().split()))
b = list(map(int, input().split()))
print(sum(seconds[vat] for vat in a + b) - most_saved(a, b, seconds))
