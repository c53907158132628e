n, k = map(int, input().split())
words = [input().strip() for _ in range(n)]
for i, word in enumerate(words):
    endings = [word[start:] for start in range(len(word))]
    print(sum(other.endswith(end) for other in words[max(0, i - k) : i] for end in endings))
