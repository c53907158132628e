n, q = map(int, input().split())
weights = list(map(int, input().split()))
asked = list(map(int, input().split()))
# For each carpet that is asked for, print the weight lifted.
