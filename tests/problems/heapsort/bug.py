n = int(input())
costs = [0] + list(map(int, input().split()))

# The cost of the dearest path from each post down to a leaf.
dearest = [0] * n
for post in range(n // 2 - 1, -1, -1):
    for child in (2 * post + 1, 2 * post + 2):
        # The heap ends in the wrong place.
        if child < n - 1:
            dearest[post] = max(dearest[post], costs[child] + dearest[child])
print(sum(dearest))
