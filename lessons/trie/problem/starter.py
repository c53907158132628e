import sys

input = sys.stdin.readline

n, k = map(int, input().split())
words = [input().strip() for _ in range(n)]

# Print the score of each word.
