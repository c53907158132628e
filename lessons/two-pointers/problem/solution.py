n = int(input())
heights = list(map(int, input().split()))

best = 0
left, right = 0, n - 1
while left < right:
    height = min(heights[left], heights[right])
    best = max(best, height * (right - left + 1))
    # The lower building cannot do better with a nearer partner.
    if heights[left] < heights[right]:
        left += 1
    else:
        right -= 1
print(best)
