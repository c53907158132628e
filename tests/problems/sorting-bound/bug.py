for _ in range(int(input())):
    n, a, b = map(int, input().split())
    # Counts on the cheaper result of the last test.
    most = [1]
    budget = 0
    while most[budget] < n:
        budget += 1
        if budget < min(a, b):
            most.append(1)
        else:
            most.append(most[max(0, budget - a)] + most[max(0, budget - b)])
    print(budget)
