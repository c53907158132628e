def count_smaller(values, target):
    low, high = 0, len(values)
    while low < high:
        middle = (low + high) // 2
        if values[middle] < target:
            low = middle + 1
        else:
            high = middle
    return low


n, q = map(int, input().split())
taken = list(map(int, input().split()))
calls = list(map(int, input().split()))

# How many free spaces come before each car. This list is sorted.
free_before = [space - 1 - i for i, space in enumerate(taken)]
answers = [k + count_smaller(free_before, k) for k in calls]
print("\n".join(map(str, answers)))
