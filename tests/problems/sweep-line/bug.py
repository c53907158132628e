n = int(input())
people = [tuple(map(int, input().split())) for _ in range(n)]

# At equal prices, joining is sorted before leaving.
JOIN, LEAVE = 0, 1
events = []
for least, most in people:
    events.append((least, JOIN))
    events.append((most, LEAVE))
events.sort(key=lambda event: event[0])

buyers = 0
best = 0
for price, kind in events:
    if kind == JOIN:
        buyers += 1
    else:
        best = max(best, price * buyers)
        buyers -= 1
print(best)
