def sort_and_count(values):
    # Returns the values in order, and their inversions.
    if len(values) <= 1:
        return values, 0
    middle = len(values) // 2
    left, in_left = sort_and_count(values[:middle])
    right, in_right = sort_and_count(values[middle:])
    merged = []
    i = crossings = 0
    for item in right:
        while i < middle and left[i] < item:
            merged.append(left[i])
            i += 1
        merged.append(item)
        crossings += middle - i
    return merged + left[i:], in_left + in_right + crossings


n = int(input())
profits = list(map(int, input().split()))

balances = [0]
for profit in profits:
    balances.append(balances[-1] + profit)
print(sort_and_count(balances)[1])
