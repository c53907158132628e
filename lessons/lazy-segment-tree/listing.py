def solve(n, requests):
    def mark(node, size, amount):
        tree[node] += amount * size
        tag[node] += amount  # owed to every cell below node

    # Adds amount to the cells [left, right); gives their sum.
    def add(node, lo, hi, left, right, amount):
        if right <= lo or hi <= left:
            return 0
        if left <= lo and hi <= right:
            mark(node, hi - lo, amount)
            return tree[node]
        mid = (lo + hi) // 2
        # Push the tag down before looking below.
        mark(2 * node, mid - lo, tag[node])
        mark(2 * node + 1, hi - mid, tag[node])
        tag[node] = 0
        total = add(2 * node, lo, mid, left, right, amount)
        total += add(2 * node + 1, mid, hi, left, right, amount)
        tree[node] = tree[2 * node] + tree[2 * node + 1]
        return total

    tree = [0] * (4 * n)
    tag = [0] * (4 * n)
    answers = []
    for left, right, amount in requests:
        answers.append(add(1, 0, n, left, right, amount))
    return answers
