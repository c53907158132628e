def two_sum(values, target):
    # values is sorted. Returns the indexes of two items
    # that add up to target, or [] if there are none.
    answer = []
    left, right = 0, len(values) - 1
    while left < right:
        total = values[left] + values[right]
        if total == target:
            answer = [left, right]
            break
        if total < target:
            left += 1
        else:
            right -= 1
    return answer
