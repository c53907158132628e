def solve(values, index, value, left, right):
    def build(node, lo, hi):  # node covers values[lo:hi]
        if hi - lo == 1:
            tree[node] = values[lo]
            return
        mid = (lo + hi) // 2
        build(2 * node, lo, mid)
        build(2 * node + 1, mid, hi)
        tree[node] = tree[2 * node] + tree[2 * node + 1]

    def update(node, lo, hi, index, value):
        if hi - lo == 1:
            tree[node] = value
            return
        mid = (lo + hi) // 2
        if index < mid:
            update(2 * node, lo, mid, index, value)
        else:
            update(2 * node + 1, mid, hi, index, value)
        tree[node] = tree[2 * node] + tree[2 * node + 1]

    def query(node, lo, hi, left, right):
        if right <= lo or hi <= left:
            return 0
        if left <= lo and hi <= right:
            return tree[node]
        mid = (lo + hi) // 2
        first = query(2 * node, lo, mid, left, right)
        return first + query(2 * node + 1, mid, hi, left, right)

    n = len(values)
    tree = [0] * (4 * n)
    build(1, 0, n)
    update(1, 0, n, index, value)
    return query(1, 0, n, left, right)
