n = int(input())
values = list(map(int, input().split()))

# Print the smallest gap between the largest and smallest shares.
