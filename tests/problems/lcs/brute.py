k, m, n = map(int, input().split())
seconds = [0] + list(map(int, input().split()))
a = list(map(int, input().split()))
b = list(map(int, input().split()))


def finish(first, second):
    """Tries each thing that the dyer can do next."""
    if not first or not second:
        return sum(seconds[vat] for vat in first + second)
    times = [
        seconds[first[0]] + finish(first[1:], second),
        seconds[second[0]] + finish(first, second[1:]),
    ]
    if first[0] == second[0]:
        times.append(seconds[first[0]] + finish(first[1:], second[1:]))
    return min(times)


print(finish(a, b))
