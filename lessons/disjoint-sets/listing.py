JOIN, ASK = 1, 2


def answer_all(n, operations):
    parent = list(range(n))
    sizes = [1] * n  # only a root's is kept up to date

    def find(x):
        # Returns the root of x, and points x straight at it.
        if parent[x] != x:
            parent[x] = find(parent[x])
        return parent[x]

    def link(a, b):
        # Hangs the smaller of two trees under the other.
        if sizes[a] < sizes[b]:
            a, b = b, a
        parent[b] = a
        sizes[a] += sizes[b]

    answers = []
    for kind, u, v in operations:
        a = find(u)
        b = find(v)
        if kind == JOIN and a != b:
            link(a, b)
        if kind == ASK:
            answers.append(a == b)
    return answers
