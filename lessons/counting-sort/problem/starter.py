import sys

input = sys.stdin.readline
n, q = map(int, input().split())
districts = list(map(int, input().split()))
questions = [tuple(map(int, input().split())) for _ in range(q)]

# Print the parcel that answers each question.
