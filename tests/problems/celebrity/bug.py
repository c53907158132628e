import sys

input = sys.stdin.readline


def beats(ours, theirs):
    lead = 0
    for x in ours:
        for y in theirs:
            if x > y:
                lead += 1
            elif x < y:
                lead -= 1
    return lead > 0


n = int(input())
teams = [list(map(int, input().split())) for _ in range(n)]

# The question is the wrong way round.
candidate = 0
for other in range(1, n):
    if not beats(teams[other], teams[candidate]):
        candidate = other

wins = 0
for other in range(n):
    if other != candidate and beats(teams[candidate], teams[other]):
        wins += 1
print(candidate + 1 if wins == n - 1 else -1)
