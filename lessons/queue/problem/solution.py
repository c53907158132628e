n, capacity = map(int, input().split())
arrivals = list(map(int, input().split()))
lengths = list(map(int, input().split()))

# The finishing times of the cars in the yard.
ring = [0] * capacity
head = tail = size = 0
free_at = 0
answers = []
for arrival, length in zip(arrivals, lengths):
    while size > 0 and ring[head] <= arrival:
        head = (head + 1) % capacity
        size -= 1
    if size == capacity:
        answers.append(-1)
        continue
    free_at = max(free_at, arrival) + length
    ring[tail] = free_at
    tail = (tail + 1) % capacity
    size += 1
    answers.append(free_at)
print(" ".join(map(str, answers)))
