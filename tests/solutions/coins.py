def main():
    n, x = map(int, input().split())
    dp = [1] + [0] * x
    for c in map(int, input().split()):
        for j in range(c, x + 1):
            dp[j] = (dp[j] + dp[j - c]) % 1000000007
    print(dp[x])
main()
