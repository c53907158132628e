import sys
def main():
    read = sys.stdin.buffer.readline
    n, q = map(int, read().split())
    t = [0] * n + list(map(int, read().split()))
    for i in reversed(range(1, n)):
        t[i] = min(t[2 * i], t[2 * i + 1])
    out = []
    for _ in range(q):
        k, a, b = map(int, read().split())
        if k == 1:
            a += n - 1
            t[a] = b
            while (a := a >> 1):
                t[a] = min(t[2 * a], t[2 * a + 1])
            continue
        l, r, best = min(a, b) + n - 1, max(a, b) + n, float("inf")
        while l < r:
            if l & 1: best = min(best, t[l]); l += 1
            if r & 1: r -= 1; best = min(best, t[r])
            l >>= 1; r >>= 1
        out.append(best)
    sys.stdout.write("\n".join(map(str, out)) + "\n")
if __name__ == "__main__":
    main()
