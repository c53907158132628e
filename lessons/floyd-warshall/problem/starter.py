import sys

input = sys.stdin.readline

n, m, q = map(int, input().split())
warmth = list(map(int, input().split()))
flights = [tuple(map(int, input().split())) for _ in range(m)]
parcels = [tuple(map(int, input().split())) for _ in range(q)]

# Print the least price for each parcel, or -1.
