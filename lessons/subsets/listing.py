def subsets_with_sum(values, target):
    found = []
    chosen = []  # the indexes of the items taken so far

    def extend(i, total):
        # Tries every way to decide item i and those after it.
        if i == len(values):
            if total == target:
                found.append(chosen.copy())
            return
        chosen.append(i)
        extend(i + 1, total + values[i])
        chosen.pop()
        extend(i + 1, total)

    extend(0, 0)
    return found
