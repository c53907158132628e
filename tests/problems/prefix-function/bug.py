m, n = map(int, input().split())
song = input().strip()
recording = input().strip()

border = [0] * m


def extend(k, note):
    if k > 0 and song[k] != note:
        k = border[k - 1]
    if song[k] == note:
        k += 1
    return k


for i in range(1, m):
    border[i] = extend(border[i - 1], song[i])

# tries[k]: how many end where the longest has k notes.
tries = [0] * (m + 1)
for k in range(1, m + 1):
    tries[k] = 1 + tries[border[k - 1]]

total = 0
matched = 0
for note in recording:
    matched = extend(matched, note)
    total += tries[matched]
    if matched == m:
        matched = border[m - 1]
print(total)
