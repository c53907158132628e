def window_hash(prefix, power, start, length, mod):
    # Take away what the letters before start have become.
    shifted = prefix[start] * power[length] % mod
    return (prefix[start + length] - shifted) % mod


def hash_windows(text, queries, base, mod):
    # prefix[i] is the hash of the first i letters.
    n = len(text)
    prefix = [0] * (n + 1)
    power = [1] * (n + 1)
    for i in range(n):
        digit = ord(text[i]) - ord("a") + 1
        prefix[i + 1] = (prefix[i] * base + digit) % mod
        power[i + 1] = power[i] * base % mod

    # Windows with different hashes are surely different.
    answers = []
    for a, b, length in queries:
        first = window_hash(prefix, power, a, length, mod)
        second = window_hash(prefix, power, b, length, mod)
        answers.append((first, second))
    return answers
