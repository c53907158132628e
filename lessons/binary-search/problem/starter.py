n, q = map(int, input().split())
taken = list(map(int, input().split()))
calls = list(map(int, input().split()))

# For each call, print the number of the kth free space.
