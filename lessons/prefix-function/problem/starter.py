m, n = map(int, input().split())
song = input().strip()
recording = input().strip()

# Print the number of tries.
