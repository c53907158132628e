// Wrong solutions with the mistakes that students make. `smallest` is the fewest tokens of any failing input,
// argued from the mistake; `isValid` checks an input without the format.
import { readFileSync } from "node:fs";

const cpp = (body) => ({
  language: "cpp",
  source: `#include <bits/stdc++.h>\nusing namespace std;\ntypedef long long ll;\n${body}\n`,
});
const READ = "int n; cin >> n; vector<int> a(n); for (int& x : a) cin >> x;";
const main = (body) => cpp(`int main() {\n${body}\n}`);
const python = (source) => ({ language: "python", source });
const ROW = "n = int(input())\na = list(map(int, input().split()))\n";
const EDGES = "n, m = map(int, input().split())\ne = [tuple(map(int, input().split())) for _ in range(m)]\n";
const FLOYD = `${EDGES}d = [0, 0] + [10**30] * (n - 1)
for _ in range(n):
    for u, v, w in e: d[v] = min(d[v], d[u] + w); d[u] = min(d[u], d[v] + w)
print(d[n])`;
const INTERVALS = "n = int(input())\np = [tuple(map(int, input().split())) for _ in range(n)]\n";
const MOST_APART = `${INTERVALS}p.sort()\nf = lambda i, t: i < n and max(f(i + 1, t), p[i][0] >= t and 1 + f(i + 1, p[i][1]))\nprint(+f(0, 0))`;

const row = (low, high) => ({
  format: `n=1..2*10^5\nrow n of ${low}..${high}`,
  isValid: ([[n], a, ...rest]) =>
    a.length === n && rest.length === 0 && a.every((x) => x >= low && x <= high),
});
const intervals = {
  format: "n=1..1000\nrepeat n:\n  a=1..10^9-1 a+1..10^9",
  isValid: ([[n], ...pairs]) => pairs.length === n && pairs.every(([a, b]) => a >= 1 && a < b && b <= 1e9),
};
const graph = {
  format: "n=2..10^5 m=n-1..2*10^5\ngraph n m connected weights 1..10^9",
  isValid: ([[n, m], ...edges]) =>
    edges.length === m && edges.every(([u, v, w]) => u <= n && v <= n && w >= 1),
};
const word = (letters) => ({ format: `word 1..1000 of ${letters}`, isValid: (lines) => lines.length === 1 });

export const MISTAKES = {
  "greedy coins": {
    format: "n=1..100 x=1..10^6\nrow n of 1..10^6 distinct",
    isValid: ([[n], coins]) => new Set(coins).size === n,
    wrong: { language: "cpp", source: readFileSync("tests/mistakes/coins.cpp", "utf8") },
    sure: python(`n, x = map(int, input().split())\nc = list(map(int, input().split()))\nd = [0]
for s in range(1, x + 1): d.append(min([d[s - v] + 1 for v in c if v <= s] + [10**9]))
print(d[x] if d[x] < 10**9 else -1)`),
    smallest: 4,
  },
  "a sum in an int": {
    ...row(1, 1e9),
    wrong: main(`${READ} int s = 0; for (int x : a) s += x; cout << s;`),
    sure: python(`${ROW}print(sum(a))`),
    smallest: 4,
  },
  "a product widened too late": {
    ...row(1, 1e9),
    wrong: main(`${READ} sort(a.begin(), a.end()); ll p = a[0] * a[n - 1]; cout << p;`),
    sure: python(`${ROW}print(min(a) * max(a))`),
    smallest: 2,
  },
  "a best sum that starts at 0": {
    ...row(-1e9, 1e9),
    wrong: main(`${READ} ll s = 0, b = 0; for (int x : a) s = max(0LL, s + x), b = max(b, s); cout << b;`),
    sure: python(`${ROW}print(max(sum(a[i:j + 1]) for j in range(n) for i in range(j + 1)))`),
    smallest: 2,
  },
  "ties in an increasing subsequence": {
    ...row(1, 1e9),
    wrong: python(
      `import bisect\n${ROW}t = []\nfor x in a:\n    i = bisect.bisect(t, x)\n    t[i:i + 1] = [x]\nprint(len(t))`,
    ),
    sure: python(
      `${ROW}d = []\nfor x in a: d.append(1 + max([k for k, y in zip(d, a) if y < x], default=0))\nprint(max(d))`,
    ),
    smallest: 3,
  },
  "the last run is never counted": {
    ...word("ACGT"),
    wrong: python(
      "s = input()\nbest = run = 1\nfor x, y in zip(s, s[1:]):\n    if x == y: run += 1\n    else: best, run = max(best, run), 1\nprint(best)",
    ),
    sure: python("import itertools\nprint(max(len([*g]) for _, g in itertools.groupby(input())))"),
    smallest: 1,
  },
  "brackets that are only counted": {
    ...word("()[]"),
    wrong: python(
      "s = input()\na = b = low = 0\nfor c in s:\n    a += (c == '(') - (c == ')')\n    b += (c == '[') - (c == ']')\n    low = min(low, a, b)\nprint(a == b == low == 0)",
    ),
    sure: python("s = input()\nfor _ in s: s = s.replace('()', '').replace('[]', '')\nprint(not s)"),
    smallest: 1,
  },
  "a table left from the case before": {
    format: "t=1..100\nrepeat t:\n  n=1..1000\n  row n of 1..10^5",
    isValid: ([[t], ...rest]) =>
      rest.length === 2 * t && rest.every((a, at) => at % 2 === 0 || a.length === rest[at - 1][0]),
    wrong: cpp(
      `bool seen[100001];\nint main() { int t; cin >> t; while (t--) { ${READ} int k = 0; for (int x : a) k += !seen[x], seen[x] = 1; cout << k << "\\n"; } }`,
    ),
    sure: python("for _ in range(int(input())):\n    input()\n    print(len(set(input().split())))"),
    smallest: 5,
  },
  "a case left before all of it is read": {
    format: "t=1..100\nrepeat t:\n  n=1..1000\n  row n of 1..10^9",
    isValid: ([[t], ...rest]) => rest.length === 2 * t,
    wrong: cpp(
      'void solve() { int n, x; cin >> n; while (n--) { cin >> x; if (x % 2 == 0) { puts("YES"); return; } } puts("NO"); }\nint main() { int t; cin >> t; while (t--) solve(); }',
    ),
    sure: python(
      "for _ in range(int(input())):\n    input()\n    print('YES' if any(int(x) % 2 == 0 for x in input().split()) else 'NO')",
    ),
    smallest: 6,
  },
  "intervals by their starts": {
    ...intervals,
    wrong: python(`${INTERVALS}k = t = 0\nfor a, b in sorted(p):\n    if a >= t: k, t = k + 1, b\nprint(k)`),
    sure: python(MOST_APART),
    smallest: 7,
  },
  "intervals that touch": {
    ...intervals,
    wrong: python(
      `${INTERVALS}k = t = 0\nfor a, b in sorted(p, key=lambda q: q[1]):\n    if a > t: k, t = k + 1, b\nprint(k)`,
    ),
    sure: python(MOST_APART),
    smallest: 5,
  },
  "a knapsack by value for weight": {
    format: "n=1..100 1..10^5\nrepeat n:\n  1..1000 1..1000",
    isValid: ([[n], ...items]) => items.length === n,
    wrong: python(
      "n, c = map(int, input().split())\ns = 0\nfor w, v in sorted(([*map(int, input().split())] for _ in range(n)), key=lambda i: -i[1] / i[0]):\n    if w <= c: c -= w; s += v\nprint(s)",
    ),
    sure: python(
      "n, c = map(int, input().split())\np = [[*map(int, input().split())] for _ in range(n)]\nf = lambda i, c: i < n and max(f(i + 1, c), p[i][0] <= c and p[i][1] + f(i + 1, c - p[i][0]))\nprint(+f(0, c))",
    ),
    smallest: 6,
  },
  "a vertex marked when it is queued": {
    ...graph,
    wrong: python(
      `import heapq\n${EDGES}d, q = {1: 0}, [(0, 1)]\nwhile q:\n    x, u = heapq.heappop(q)\n    for a, b, w in e:\n        for s, t in (a, b), (b, a):\n            if s == u and t not in d: d[t] = x + w; heapq.heappush(q, (x + w, t))\nprint(d[n])`,
    ),
    sure: python(FLOYD),
    smallest: 8,
  },
  "an infinity that is too small": {
    ...graph,
    wrong: python(FLOYD.replace("10**30", "10**9")),
    sure: python(FLOYD),
    smallest: 8,
  },
  "a diameter through the root": {
    format: "n=1..2*10^5\ntree n",
    isValid: ([[n], ...edges]) => edges.length === n - 1,
    wrong: cpp(
      "vector<int> g[200001];\nint h(int u, int p) { int b = 0; for (int v : g[u]) if (v != p) b = max(b, 1 + h(v, u)); return b; }\nint main() { int n, u, v; cin >> n; while (cin >> u >> v) g[u].push_back(v), g[v].push_back(u);\nvector<int> d{0, 0}; for (int w : g[1]) d.push_back(1 + h(w, 1)); sort(d.rbegin(), d.rend()); cout << d[0] + d[1]; }",
    ),
    sure: python(
      "n = int(input())\ng = [[] for _ in range(n + 1)]\nfor _ in range(n - 1):\n    u, v = map(int, input().split())\n    g[u].append(v); g[v].append(u)\nh = lambda u, p: max([1 + h(v, u) for v in g[u] if v != p], default=0)\nprint(max(h(u, 0) for u in range(1, n + 1)))",
    ),
    smallest: 9,
  },
  "a remainder below zero": {
    ...row(-1e9, 1e9),
    wrong: main(
      `${READ} map<ll, ll> c{{0, 1}}; ll s = 0, k = 0; for (int x : a) k += c[(s += x) % n]++; cout << k;`,
    ),
    sure: python(`${ROW}print(sum(sum(a[i:j + 1]) % n == 0 for j in range(n) for i in range(j + 1)))`),
    smallest: 3,
  },
  "an update that adds in place of setting": {
    format:
      "n=1..2*10^5 q=1..2*10^5\nrow n of 1..10^9\nrepeat q:\n  either:\n    1 1..n 1..10^9\n    2 l=1..n l..n",
    isValid: ([[n, q], a, ...rest]) =>
      a.length === n &&
      rest.length === q &&
      rest.every(([k, l, r]) => l <= n && (k === 1 || (l <= r && r <= n))),
    wrong: cpp(
      'll t[200001], a[200001]; int n, q;\nvoid add(int i, ll x) { for (; i <= n; i += i & -i) t[i] += x; }\nll sum(int i) { return i ? t[i] + sum(i & i - 1) : 0; }\nint main() { cin >> n >> q; for (int i = 1; i <= n; i++) cin >> a[i], add(i, a[i]);\nfor (int k, l, r; cin >> k >> l >> r;) if (k == 1) add(l, r - a[l]); else cout << sum(r) - sum(l - 1) << "\\n"; }',
    ),
    sure: python(
      "n, q = map(int, input().split())\na = [0, *map(int, input().split())]\nfor _ in range(q):\n    k, l, r = map(int, input().split())\n    if k == 1: a[l] = r\n    else: print(sum(a[l:r + 1]))",
    ),
    smallest: 12,
  },
  "a root taken in floating point": {
    format: "1..10^18",
    isValid: ([[x]]) => x >= 1 && x <= 1e18,
    wrong: python("print(int(int(input()) ** 0.5))"),
    sure: python("import math\nprint(math.isqrt(int(input())))"),
    smallest: 1,
  },
  "a blocked start": {
    format: "n=1..1000\ngrid n n of .*",
    isValid: ([[n], ...rows]) => rows.length === n,
    wrong: main(
      "int n; cin >> n; vector<string> g(n); for (auto& r : g) cin >> r; vector<ll> d(n); d[0] = 1;\nfor (int i = 0; i < n; i++) for (int j = !i; j < n; j++) d[j] = g[i][j] == '*' ? 0 : (d[j] + (j ? d[j - 1] : 0)) % 1000000007; cout << d[n - 1];",
    ),
    sure: python(
      "n = int(input())\ng = [input() for _ in range(n)]\nf = lambda i, j: i < n > j and g[i][j] == '.' and (i == j == n - 1 or f(i + 1, j) + f(i, j + 1))\nprint(+f(0, 0))",
    ),
    smallest: 2,
  },
  "a search that never ends": {
    format: "n=1..2*10^5 1..10^9\nrow n of 1..10^9 sorted",
    isValid: ([[n], a]) => a.length === n && a.every((x, at) => at === 0 || a[at - 1] <= x),
    wrong: python(
      "n, x = map(int, input().split())\na = [0, *map(int, input().split())]\nl, r = 0, n\nwhile l < r:\n    m = (l + r) // 2\n    if a[m] <= x: l = m\n    else: r = m - 1\nprint(l)",
    ),
    sure: python("n, x = map(int, input().split())\nprint(sum(int(y) <= x for y in input().split()))"),
    smallest: 3,
  },
};

/** Each line's tokens, as numbers. */
export const linesOf = (input) =>
  input
    .trimEnd()
    .split("\n")
    .map((line) => line.split(" ").map(Number));
