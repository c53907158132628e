n = int(input())
profits = list(map(int, input().split()))
runs = [profits[first:end] for first in range(n) for end in range(first + 1, n + 1)]
print(max(sum(run) - off for run in runs for off in [0, *run]))
