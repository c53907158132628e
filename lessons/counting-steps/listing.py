def count_steps(n):
    # Visit every item.
    visits = 0
    for _ in range(n):
        visits += 1

    # Pair each item with every item before it.
    pairs = 0
    for i in range(n):
        j = 0
        while j < i:
            pairs += 1
            j += 1

    # Keep half of the items, until one is left.
    halvings = 0
    size = n
    while size > 1:
        halvings += 1
        size //= 2

    return [visits, pairs, halvings]
