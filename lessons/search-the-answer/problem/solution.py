def fits(stages, k, limit):
    days = 1
    walked = effort = 0
    for length in stages:
        walked += 1
        effort += walked * length
        if effort > limit:
            days += 1
            if length > limit or days > k:
                return False
            walked = 1
            effort = length
    return True


n, k = map(int, input().split())
stages = list(map(int, input().split()))

low = 0
high = sum((i + 1) * stages[i] for i in range(n))
while high - low > 1:
    middle = (low + high) // 2
    if fits(stages, k, middle):
        high = middle
    else:
        low = middle
print(high)
