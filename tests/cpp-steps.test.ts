import { expect, test } from "vitest";
import { record } from "../src/index.ts";
import { recordProgram } from "../src/languages/node.ts";
import { runReport, stepReport } from "../src/run/report.ts";
import { loadRun } from "../src/trace/saved.ts";
import { saveRun } from "../src/trace/saved-file.ts";

async function stepsOf(source) {
  const run = await record({ language: "cpp", source });
  expect(run.error).toBe(null);
  return Array.from({ length: run.steps.total }, (_, at) => run.at(at + 1));
}

test("each statement is a step on its first line, and no brace or clean-up is", async () => {
  const steps = await stepsOf(`int main() {
  vector<string> words{"a",
                       "b"};
  for (string word : words)
    if (word == "x")
      break;
  int n = 0;
  while (true) {
    if (++n == 2 ||
        n > 5) break;
  }
  for (;;n++)
    if (n == 3) goto out;
out:
  do {
    n--;
  } while (n > 1);
  switch (n)
  {
    case 1:
      n = 9;
      break;
    default:
      n = 0;
  }
  while (n > 7) n--;
  for (int i = 0; i < 2; i++)
    if (i == 0)
      continue;
}`);
  expect(steps.map(({ line }) => line).join(" ")).toBe(
    "1 2 4 5 4 5 4 7 8 9 8 9 10 12 13 12 13 16 17 16 17 18 21 22 26 26 26 27 28 29 27 28 27",
  );
  expect(steps.filter(({ line }) => line === 9).map(({ narration }) => narration)).toEqual([
    "The condition is false; n becomes 1.",
    "The condition is true; n becomes 2.",
  ]);
});

test("a step names what it read and wrote, through references and library calls", async () => {
  const steps = await stepsOf(`void bump(int& x) {
  x++;
}
int main() {
  int a[4] = {3, 1, 2, 0}, count = 0;
  a[3] = 0;
  a[3] = max(a[0], a[1]);
  sort(a, a + 4);
  bump(count);
  bump(a[2]);
  vector<bool> seen(3);
  if (!seen[1]) seen[1] = false;
  string s = "ab";
  s[0] = s[1];
  s += 'c';
  memset(a, 0, 8);
  swap(a[0], a[1]);
}`);
  const effects = steps.slice(2).map(({ line, reads, writes }) => `${line}: ${reads} > ${writes}`);
  expect(effects).toEqual([
    "6:  > a[3]",
    "7: a[0],a[1] > a[3]",
    "8:  > a[0],a[1],a[2]",
    "9:  > ",
    "1:  > x",
    "2:  > x",
    "10:  > ",
    "1: a[2] > x",
    "2: a[2] > a[2]",
    "11:  > seen",
    "12: seen[1] > seen[1]",
    "13:  > s",
    "14: s[1] > s[0]",
    "15:  > s",
    "16:  > a[0],a[1]",
    "17: a[0],a[1] > a[0],a[1]",
  ]);
});

test("a variable is unset until it has a value, and gone when its scope ends", async () => {
  const steps = await stepsOf(`struct P { int x; double y; };
int main() {
  int n;
  P p;
  p.x = n = 1;
  if (n) {
    string n = "inner";
    int* q = new int[2];
    q[1] = 5;
  }
  n++;
}`);
  expect(steps.slice(1).map(({ locals }) => Object.values(locals).join(" "))).toEqual([
    "unset",
    "unset P(x=?, y=?)",
    "1 P(x=1, y=?)",
    "1 P(x=1, y=?)",
    '"inner" P(x=1, y=?)',
    '"inner" P(x=1, y=?) [?, ?]',
    '"inner" P(x=1, y=?) [?, 5]',
    "2 P(x=1, y=?)",
  ]);
});

test("pointers and iterators say where they point, and small things are spelled as C++ spells them", async () => {
  const steps = await stepsOf(`enum class Colour { red, green = 5 };
struct Flags { int low : 3; unsigned high : 7; };
const double HALF = 0.5;
int main() {
  int a[3] = {1, 2, 3}, n = 0, *whole = a, *second = a + 1, *at_n = &n;
  vector<int> v{4, 5};
  auto it = v.begin(), past = v.end();
  map<string, int> m{{"k", 1}};
  auto found = m.find("k"), missing = m.end();
  const char* literal = "<b>\\"";
  Colour colour = Colour::green;
  Flags flags{-2, 100};
  float tenth = 0.1f * 2 * HALF;
  char quote = '\\'', zero = 0;
  int شمار = 7;
}`);
  expect(steps.at(-1).globals).toEqual({ HALF: "0.5" });
  expect(steps.at(-1).locals).toMatchObject({
    whole: "[1, 2, 3]",
    second: "&a[1]",
    at_n: "&n",
    it: "&v[0]",
    past: "&v[2]",
    found: '→ "k"',
    missing: "end()",
    literal: '"<b>\\""',
    colour: "green",
    flags: "Flags(low=-2, high=100)",
    tenth: "0.1",
    quote: "'\\''",
    zero: "'\\0'",
    شمار: "7",
  });
});

test("a program that includes little may use the library's names for its own", async () => {
  const source =
    '#include <cstdio>\nusing namespace std;\nint count, y1;\nint main() { printf("%d", count + y1); }';
  expect((await record({ language: "cpp", source })).stdout).toBe("0");
});

test("a run is saved whole, with its fault and its warnings", async () => {
  const source =
    'int main() {\n  int n = 4294967297LL * (1 + !&n);\n  set<string> s{"b", "a"};\n  int* p = 0;\n  return *p;\n}';
  const program = { language: "cpp", source };
  const { trace, chunks } = await recordProgram(program, { keepChunks: true });
  const loaded = await loadRun(saveRun(program, chunks, trace.outcome), 1e9);
  expect(runReport(loaded, "fa")).toEqual(runReport(trace, "fa"));
  expect(runReport(loaded, "en")).toMatchObject({ warnings: [{ line: 2 }], error: { kind: "null-pointer" } });
  expect(stepReport(loaded, 9, "en").locals).toEqual({ n: "1", s: '{"a", "b"}', p: "nullptr" });
});

test("habits that GCC allows compile, and what is the compiler's own stays out of sight", async () => {
  const steps = await stepsOf(`#include <bits/stdc++.h>
using namespace std;
#define fast_io ios::sync_with_stdio(0); cin.tie(0);
struct E { int w; E(int x) { w = x; } bool operator<(E other) { return w < other.w; } virtual ~E() {} };
template <class... A> int sum(A... a) { return (a + ...); }
int main(int argc, char** argv) {
  fast_io
  uint n = sum(argc, 2);
  vector<E> v{E(2), E(1)};
  sort(v.begin(), v.end());
  if (n) if (n > 9) system("pause");
  auto owned = make_unique<pair<int, int>>(1, 2);
  owned->first = 5;
}`);
  const on = (line) => steps.filter((step) => step.line === line);
  expect(on(8).at(-1).locals.n).toBe("3");
  expect(on(5)[0].narration).toBe("sum(1, 2) is called.");
  expect(on(4)[0].locals.this).toBe("E(w=?)");
  expect(on(11)[0]).toMatchObject({
    narration: "Line 11 runs.",
    locals: { v: "[E(w=1), E(w=2)]" },
    globals: {},
  });
  expect(on(13).at(-1).locals.owned).toBe("(5, 2)");
  expect(Object.keys(on(13)[0].globals)).toEqual([]);
});

test("a function with no variables may start at a constant index, which is still checked", async () => {
  const run = (index) =>
    record({
      language: "cpp",
      source: `int f[3];\nvoid init() {\n  f[${index}] = 7;\n}\nint main() {\n  init();\n}`,
    });
  const within = await run(2);
  expect(within.at(within.steps.total).globals).toEqual({ f: "[0, 0, 7]" });
  expect((await run(3)).error).toMatchObject({ kind: "out-of-range", line: 3 });
});

test("structured bindings keep their values as their function returns", async () => {
  const source = `#include <bits/stdc++.h>
using namespace std;
struct Two { vector<int> p, q; };
int f() {
  auto [a, b] = pair(vector{1, 2}, vector{3});
  auto [c, d] = Two{{4}, {5}};
  return a[0] + b[0] + c[0] + d[0];
}`;
  const run = await record({ language: "cpp", source, call: "f()" });
  expect(run.at(run.steps.total).locals).toEqual({ a: "[1, 2]", b: "[3]", c: "[4]", d: "[5]" });
});
