for _ in range(int(input())):
    n, a, b = map(int, input().split())
    # most[c] is how many possibilities c coins can tell apart.
    most = [1]
    budget = 0
    while most[budget] < n:
        budget += 1
        if budget < max(a, b):
            most.append(1)
        else:
            most.append(most[budget - a] + most[budget - b])
    print(budget)
