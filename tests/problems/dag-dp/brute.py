n, m = map(int, input().split())
channels = [tuple(map(int, input().split())) for _ in range(m)]

# Each trip is where it ends and how long it takes. The list grows while it is read.
trips = [(b, minutes) for _, b, minutes in channels]
for end, total in trips:
    trips.extend((b, total + minutes) for a, b, minutes in channels if a == end)
times = [total for _, total in trips]
print(max(times), times.count(max(times)))
