def counting_sort(values, unit):
    # Sorts by one digit. For the tens, unit is 10.
    n = len(values)
    count = [0] * 10
    for i in range(n):
        digit = values[i] // unit % 10
        count[digit] += 1
    # place[digit] is where the next such item goes.
    place = [0] * 10
    for digit in range(1, 10):
        place[digit] = place[digit - 1] + count[digit - 1]
    result = [0] * n
    for i in range(n):
        digit = values[i] // unit % 10
        result[place[digit]] = values[i]
        place[digit] += 1
    return result


def radix_sort(values):
    largest = max(values, default=0)
    unit = 1
    while unit <= largest:
        values = counting_sort(values, unit)
        unit *= 10
    return values
