n = int(input())
arrival = list(map(int, input().split()))
length = list(map(int, input().split()))

# Print when each job is finished.
