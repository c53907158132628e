import sys

P = 10**9 + 7

t = int(sys.stdin.readline())
streets = [tuple(map(int, sys.stdin.readline().split())) for _ in range(t)]
top = max(n for n, k, d in streets)

fact = [1] * (top + 1)
inv_fact = [1] * (top + 1)
for i in range(1, top + 1):
    fact[i] = fact[i - 1] * i % P
inv_fact[top] = pow(fact[top], P - 2, P)
for i in range(top, 0, -1):
    inv_fact[i - 1] = inv_fact[i] * i % P

for n, k, d in streets:
    # Without the holes that must stay empty, any k will do.
    m = n - (k - 1) * d
    if m < k:
        print(0)
    else:
        # The remainders are divided as if they were the factorials.
        print(fact[m] // fact[k] // fact[m - k] % P)
