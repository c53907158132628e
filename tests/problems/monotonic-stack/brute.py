n = int(input())
prices = list(map(int, input().split()))

periods = [prices[i:j] for j in range(n + 1) for i in range(j)]
print(sum(max(period) - min(period) for period in periods))
