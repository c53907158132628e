n = int(input())
profits = list(map(int, input().split()))

print(sum(sum(profits[i:j]) < 0 for j in range(n + 1) for i in range(j)))
