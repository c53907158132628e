n, tea, limit = map(int, input().split())
weights = list(map(int, input().split()))

# Every pair of loads that `count` weights can give, adding one weight at a time.
loads, count = {(tea, 0)}, 0
while loads and all(left != right for left, right in loads):
    loads = {
        pair
        for left, right in loads
        for weight in weights
        for pair in ((left + weight, right), (left, right + weight))
        if max(pair) <= limit
    }
    count += 1
print(count if loads else -1)
