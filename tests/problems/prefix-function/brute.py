m, n = map(int, input().split())
song = input().strip()
recording = input().strip()

stretches = [recording[i:j] for i in range(n) for j in range(i + 1, n + 1)]
print(sum(song.startswith(stretch) for stretch in stretches))
