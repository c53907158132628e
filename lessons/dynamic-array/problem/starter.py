n = int(input())
for _ in range(n):
    kind, k = map(int, input().split())

# Print the coins paid, and the room in the last warehouse.
