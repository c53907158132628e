def nearest_smaller(values):
    # For each item, the index of the nearest smaller
    # item on its left, or -1 if there is none.
    nearest = []
    stack = []
    for i in range(len(values)):
        while stack and values[stack[-1]] >= values[i]:
            stack.pop()
        if stack:
            nearest.append(stack[-1])
        else:
            nearest.append(-1)
        stack.append(i)
    return nearest
