import sys

input = sys.stdin.readline

n = int(input())
teams = [list(map(int, input().split())) for _ in range(n)]

# Print the number of the champion village, or -1.
