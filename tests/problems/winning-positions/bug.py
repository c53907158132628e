def outcomes(grundy, lengths, x):
    # The number that each move in a stretch of x free stones leads to.
    found = []
    for length in lengths:
        spare = x - length
        # Only the last length tried counts.
        found = [grundy[left] ^ grundy[spare - left] for left in range(spare + 1)]
    return found


def winning_moves(passage, lengths):
    stretches = [len(stretch) for stretch in passage.split("#")]
    grundy = [0] * (max(stretches) + 1)
    for x in range(len(grundy)):
        seen = set(outcomes(grundy, lengths, x))
        while grundy[x] in seen:
            grundy[x] += 1
    total = 0
    for x in stretches:
        total ^= grundy[x]
    return sum(outcomes(grundy, lengths, x).count(grundy[x] ^ total) for x in stretches)


n, k = map(int, input().split())
passage = input()
lengths = list(map(int, input().split()))
print(winning_moves(passage, lengths))
