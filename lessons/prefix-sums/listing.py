def range_sums(values, queries):
    # prefix[i] is the sum of the items before index i.
    n = len(values)
    prefix = [0] * (n + 1)
    for i in range(n):
        prefix[i + 1] = prefix[i] + values[i]

    # A query includes both of its ends.
    answers = []
    for first, last in queries:
        answers.append(prefix[last + 1] - prefix[first])
    return answers
