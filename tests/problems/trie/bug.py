import sys

input = sys.stdin.readline

n, k = map(int, input().split())
words = [input().strip() for _ in range(n)]

child = [{}]
passing = [0]


def count(word, change):
    """Changes the counts of the word's endings, and gives their old total."""
    node = 0
    total = 0
    for letter in reversed(word):
        if letter not in child[node]:
            child[node][letter] = len(child)
            child.append({})
            passing.append(0)
        node = child[node][letter]
        total += passing[node]
    passing[node] += change
    return total


scores = []
for i, word in enumerate(words):
    scores.append(count(word, 1))
    if i >= k:
        count(words[i - k], -1)
print("\n".join(map(str, scores)))
