def most_at_once(intervals):
    # An interval includes its start, but not its end.
    events = []
    for start, end in intervals:
        events.append((start, 1))
        events.append((end, -1))
    events.sort()

    count = 0
    best = 0
    best_time = 0
    for time, change in events:
        count += change
        if count > best:
            best = count
            best_time = time
    return best, best_time
