s = input()
pi = [0] * len(s)
for i in range(1, len(s)):
    k = pi[i - 1]
    while k and s[i] != s[k]: k = pi[k - 1]
    pi[i] = k + (s[i] == s[k])
def borders(k):
    while k:
        yield k
        k = pi[k - 1]
print(*sorted(borders(pi[-1])), sep="\n")
