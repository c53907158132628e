def serve(capacity, requests):
    ring = [0] * capacity
    head = 0  # the oldest item
    tail = 0  # where the next item goes
    size = 0
    served = []
    for request in requests:
        if request > 0:  # add it, if there is room
            if size < capacity:
                ring[tail] = request
                tail = (tail + 1) % capacity
                size += 1
        elif size > 0:  # 0 takes an item, if there is one
            served.append(ring[head])
            head = (head + 1) % capacity
            size -= 1
    return served
