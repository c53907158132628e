from functools import cache

n, k = map(int, input().split())
passage = input()
lengths = list(map(int, input().split()))


@cache
def winning_moves(stones):
    return sum(
        winning_moves(stones[:at] + "#" * length + stones[at + length :]) == 0
        for length in lengths
        for at in range(n)
        if stones.startswith("." * length, at)
    )


print(winning_moves(passage))
