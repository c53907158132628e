import sys

input = sys.stdin.readline

n = int(input())
talks = [tuple(map(int, input().split())) for _ in range(n)]

# Print how many talks each speaker can be at.
