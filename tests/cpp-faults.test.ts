import { describe, expect, test } from "vitest";
import { record } from "../src/index.ts";

const cpp = (source, options = {}) => record({ language: "cpp", source, ...options });
const HEAD = "#include <bits/stdc++.h>\nusing namespace std;\n";

/** Each case is one line of one program, so that they share a compilation. */
function cases(rows, preamble = "") {
  const head = `${HEAD}${preamble}\nint main() { int which, zero = 0, big = INT_MAX; cin >> which; puts("before");\n`;
  const source = `${head}${rows.map(([code], at) => `if (which == ${at}) { ${code} }\n`).join("")}}\n`;
  const first = head.split("\n").length;
  return rows.map((row, at) => [
    ...row,
    first + at,
    (options) => cpp(source, { stdin: `${at}`, ...options }),
  ]);
}

describe("a fault stops on its line, with its operands", () => {
  test.each(
    cases(
      [
        [
          "big += 1;",
          "overflow",
          "Overflow: 2147483647 + 1 is 2147483648, but int goes only as far as 2147483647.",
        ],
        [
          "long long x = 4e18; x *= -3;",
          "overflow",
          "4000000000000000000 * (-3) is -12000000000000000000, but long long",
        ],
        [
          "__int128 x = 1; x <<= 126; x += x;",
          "overflow",
          "is 170141183460469231731687303715884105728, but __int128",
        ],
        ["int x = -big - 1; x = -x;", "overflow", "-(-2147483648) is 2147483648"],
        ["int x = -big - 1; x /= zero - 1;", "overflow", "-2147483648 / (-1)"],
        ["long x = big; x <<= 32; x *= 2;", "overflow", "9223372032559808512 * 2"],
        ["vector<int> v{big, 1}; accumulate(v.begin(), v.end(), 0);", "overflow", "2147483647 + 1"],
        ["big = 1 << (zero + 40);", "overflow", "has 32 bits, and cannot be shifted by 40"],
        ["big = 7 / zero;", "division-by-zero", "7 is divided by 0"],
        ["long long x = 9; x %= zero;", "division-by-zero", "9 is divided by 0"],
        ["int a[5]; a[zero + 5] = 1;", "out-of-range", "Index 5 is out of range: the size of a is 5."],
        ["grid[1][zero - 1] = 1;", "out-of-range", "Index -1 is out of range: the size of grid[1] is 4."],
        [
          "int a[zero + 3]; a[zero + 7LL] = 1;",
          "out-of-range",
          "Index 7 is out of range: the size of a is 3.",
        ],
        [
          "vector<vector<int>> v(3, {1}); v[2][-1] = 1;",
          "out-of-range",
          "Index -1 is out of range: the size of v[2] is 1.",
        ],
        [
          "int a[3], *end = &a[3]; cin >> a[3];",
          "out-of-range",
          "Index 3 is out of range: the size of a is 3.",
        ],
        ["vector<int> g[3]; g[zero + 3].push_back(1);", "out-of-range", "the size of g is 3."],
        ['int a[3]; scanf("%d", &a[zero + 3]);', "out-of-range", "the size of a is 3."],
        ["int& cell = grid[1][zero + 4];", "out-of-range", "the size of grid[1] is 4."],
        ["set<int> s{1}; big = *s.lower_bound(9);", "out-of-range", "at no item"],
        ["set<int> s{1}; s.erase(s.find(9));", "out-of-range", "at no item"],
        ["map<int, int> m; big = m.begin()->second;", "out-of-range", "at no item"],
        ["unordered_map<int, int> m; big = m.find(1)->second;", "out-of-range", "at no item"],
        ['scanf("%d", zero);', "null-pointer", "Is an & missing?"],
        ["vector<int> v(2); v.at(2);", "out-of-range", "Index 2 is out of range: the size of v is 2."],
        ["vector<bool> v(9); v[9] = 1;", "out-of-range", "Index 9 is out of range: the size of v is 9."],
        ['string s = "abc"; s[5] = 1;', "out-of-range", "Index 5 is out of range: the size of s is 3."],
        ['string s = "abc"; s.at(3);', "out-of-range", "Index 3 is out of range: the size of s is 3."],
        ['string s = "abc"; s.substr(9);', "out-of-range", "out of range"],
        ["deque<int> d{1}; d[1] = 1;", "out-of-range", "Index 1 is out of range: the size of d is 1."],
        [
          "array<int, 2> a{}; a[zero + 2] = 1;",
          "out-of-range",
          "Index 2 is out of range: the size of a is 2.",
        ],
        ["bitset<8> b; b.set(8);", "out-of-range", "Index 8 is out of range: the size of b is 8."],
        ["vector<int> v; v.pop_back();", "out-of-range", "v is empty"],
        ["stack<int> s; s.top();", "out-of-range", "s is empty"],
        ["priority_queue<int> q; q.top();", "out-of-range", "q is empty"],
        ["map<int, int> m; m.at(3);", "out-of-range", "key not found"],
        ["Node* p; p->value = 1;", "out-of-range", "memory that is not its own"],
        ["Node* p = nullptr; big = p->value;", "null-pointer", "points at no Node"],
        ["int* p = nullptr; *p = 1;", "null-pointer", "points at no int"],
        ["int a[big / 100]; a[0] = 1;", "stack-overflow", "a does not fit"],
        ["assert(zero > 0);", "assertion", "The assertion zero > 0 does not hold."],
        ['stoi("x");', "abort", "no conversion"],
        ["return 3;", "exit", "status 3"],
      ],
      "struct Node { int value; }; int grid[3][4];",
    ),
  )("%s", async (_, kind, message, line, run) => {
    const stopped = await run();
    expect(stopped).toMatchObject({ status: "error", stdout: "before\n", error: { kind, line } });
    expect(stopped.error.message).toContain(message);
    expect(stopped.at(Number.POSITIVE_INFINITY)).toMatchObject({ line, locals: { zero: "0" } });
    expect((await run({ lang: "fa" })).error.message).toMatch(/[آ-ی]{3}/);
  });

  const functions = `int down(int n) {
  return down(n + 1) + 1;
}
void spin() { spin(); }
int wide() {
  int small = 1;
  int table[3000000];
  return table[small] = 1;
}
int silent(int n) {
  if (n) return 1;
}
int deep(int n) { return n ? deep(n - 1) + 1 : 0; }
int pick(int which) { return which == 0 ? down(0) : which == 1 ? (spin(), 0) : which == 2 ? wide() : which == 3 ? silent(0) : deep(which); }`;

  test.each([
    [0, "stack-overflow", 2, "nested calls"],
    [1, "stack-overflow", 4, "nested calls"],
    [2, "stack-overflow", 7, "table does not fit"],
    [3, "no-return", 11, "without returning"],
  ])("in a function, case %i", async (which, kind, line, message) => {
    const { error } = await cpp(functions, { call: `pick(${which})` });
    expect(error).toEqual({ kind, line, message: expect.stringContaining(message) });
  });

  test("a recursion 100,000 deep is no fault", async () => {
    expect((await cpp(functions, { call: "pick(100000)" })).result).toBe("100000");
  });
});

describe("a limit is met, and the next run works", () => {
  test.each(
    cases([
      ["while (true);", { steps: 3000 }, "steps"],
      ["again: goto again;", { steps: 3000 }, "steps"],
      ["mt19937().discard(1e18);", { idleSeconds: 1 }, "time"],
      ["vector<long long> v(2e8);", {}, "memory"],
      ["vector<int> v(-1);", {}, "memory"],
      ["big = *new int[1000000000];", {}, "memory"],
      ["for (;;) new char[1 << 20];", { memoryBytes: 5e7 }, "memory"],
      ['fill_n(ostream_iterator<string>(cout), 1e9, "0123456789");', { outputBytes: 5000 }, "output"],
    ]),
  )("%s", async (_, limits, kind, line, run) => {
    const stopped = await run({ limits });
    expect(stopped).toMatchObject({ status: "limit", error: { kind, line } });
    if (kind === "steps") expect(stopped.steps.total).toBe(3000);
    if (kind === "output") expect(stopped.stdout).toHaveLength(5000);
    expect((await run({ stdin: "99" })).status).toBe("finished");
  });

  test.each(["int a[400'000'000];", "int a[100000][100000];"])("a global such as %s", async (global) => {
    expect((await cpp(`${global} int main() { return a == 0; }`)).error.kind).toBe("memory");
  });

  test("a compilation that never ends", async () => {
    const doubling = Array.from({ length: 40 }, (_, at) => `#define M${at + 1} M${at} M${at}\n`).join("");
    const run = await cpp(`#define M0\n${doubling}int main() { M40 }`, { limits: { compileSeconds: 2 } });
    expect(run).toMatchObject({
      status: "limit",
      error: { kind: "time", message: "Compiling reached the time limit of 2 s." },
    });
    expect((await cpp('int main() { puts("well"); }')).stdout).toBe("well\n");
  });
});

test.each([
  ["int main() {\n  int x = 1\n}", "expected ';' at end of declaration", 2, 12],
  ['int main() {\n  puts("سلام"); y = 1;\n}', "use of undeclared identifier 'y'", 2, 17],
  [
    `${HEAD}struct P {};\nint main() {\n  vector<P> v; sort(v.begin(), v.end());\n}`,
    "invalid operands",
    5,
    16,
  ],
  ["int f(int);\nint main() { return f(1); }", "undefined symbol: f(int)", 1, 5],
  [`${HEAD}int main() {\n  thread([] {}).join();\n}`, "Threads", 4, 3],
  ["int f() { return 1; }", "has no main", null, undefined],
])("what does not compile says why and where: %j", async (source, message, line, column) => {
  const { error, steps } = await cpp(source);
  expect(error).toEqual({ kind: "compile", message: expect.stringContaining(message), line, column });
  expect(steps.total).toBe(0);
});

describe("what would differ on a judge is warned of", () => {
  test.each(
    cases([
      ["vector<int> v; long long k = v.size() - 1;", undefined],
      ["long long wide = big * 4LL; big = wide;", "8589934588 does not fit"],
      ["int sum; sum += 0;", "sum is read before"],
      ["int count[3]; count[0] = 1; big = count[0] & count[2];", "count[2] is read before"],
      ["vector<int> v(3); big = v.size() + (zero - 1); unsigned h = big; h *= 4000000000u;", undefined],
    ]),
  )("%s", async (_, message, line, run) => {
    const { warnings, status } = await run();
    expect(status).toBe("finished");
    expect(warnings).toEqual(message ? [{ line, message: expect.stringContaining(message) }] : []);
  });
});

test("running out of input is warned of, unless the program tests for it", async () => {
  const source = 'int main() {\n  int n;\n  while (cin >> n);\n  scanf("%d", &n);\n}';
  const early = await cpp(source.replace("while (cin >> n)", "cin >> n"), { stdin: "1" });
  expect(early.warnings).toEqual([
    { line: 4, message: "The program asked for more input than it was given." },
  ]);
  expect((await cpp(source.replace(/scanf.*/, ""), { stdin: "1 2" })).warnings).toEqual([]);
});

describe("a call", () => {
  const source = `long long total(vector<vector<int>>& rows, pair<int, string> extra, bool twice) {
  long long sum = extra.first + extra.second.size();
  for (auto& row : rows) for (int x : row) sum += x;
  return twice ? 2 * sum : sum;
}
template <class T> T larger(T a, T b = 7) { return max(a, b); }
map<string, vector<double>> table() { return {{"a\\n", {0.1, 1e20}}}; }
int pick(int a[], const char* s, char c) { return a[strchr(s, c) - s]; }
int main() { puts("main"); }`;

  test.each([
    ['total([[1, 2], [], [3]], [4, "سل"], true)', "28"],
    ['total({{1}}, {0, ""}, false)', "1"],
    ["pick([5, 6, 7], \"abc\", 'c')", "7"],
    ["larger(3)", "7"],
    ["larger('a', 'c')", "'c'"],
    ["table()", '{"a\\n": [0.1, 1e+20]}'],
  ])("%s", async (call, result) => {
    expect(await cpp(source, { call })).toMatchObject({ status: "finished", result, stdout: "" });
  });

  test.each([
    [
      'total([[3000000000]], [0, ""], true)',
      "3000000000 is not a whole number from -2147483648 to 2147483647",
    ],
    ["total([], [0], true)", "[0] is not a list of 2"],
    ["nothing(1)", "undeclared identifier 'nothing'"],
  ])("%s is refused", async (call, message) => {
    expect((await cpp(source, { call })).error).toMatchObject({
      kind: "BadCall",
      message: expect.stringContaining(message),
    });
  });
});
