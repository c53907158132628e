def sum_of_lowest(values):
    # ending[i] adds up the minimums of the periods that end at i.
    ending = []
    stack = []
    for i, value in enumerate(values):
        if stack and values[stack[-1]] >= value:
            stack.pop()
        if stack:
            j = stack[-1]
            ending.append(ending[j] + (i - j) * value)
        else:
            ending.append((i + 1) * value)
        stack.append(i)
    return sum(ending)


n = int(input())
prices = list(map(int, input().split()))

highest = -sum_of_lowest([-price for price in prices])
print(highest - sum_of_lowest(prices))
