n = int(input())
results = [(int(input()), skier) for skier in range(1, n + 1)]

for at, result in enumerate(results):
    print(max((other for other in results[:at] if other < result), default=(0, 0))[1])
