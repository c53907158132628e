import { existsSync, readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { TraceMoment } from "../src/trace/moment.ts";
import { expectFaithful, recordHere } from "./support/live.ts";
import { untraced } from "./support/plain-python.ts";
import { IS_SWEEP } from "./support/sweep.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const programsIn = (folder) =>
  readdirSync(new URL(folder, import.meta.url))
    .filter((name) => name.endsWith(".py"))
    .map((name) => folder + name.slice(0, -3));

describe("replayed state equals live state at every step", () => {
  // Describing a deep stack at each of its steps takes quadratic time.
  const cases = programsIn("cases/").filter((name) => IS_SWEEP || !name.includes("deep"));
  test.each(cases)("%s, which prints what native CPython does", (name) => {
    const stdin = existsSync(new URL(`${name}.in`, import.meta.url)) ? read(`${name}.in`) : "";
    const trace = expectFaithful({ source: read(`${name}.py`), stdin });
    expect(trace.outcome).toEqual({ status: "finished" });
    expect(trace.printed()).toBe(read(`${name}.out`));
  });

  test.each(programsIn("programs/"))("%s, which prints what it does untraced", (name) => {
    const source = read(`${name}.py`);
    // A pattern binds its names just before its `case` makes the step that shows them.
    const excuse = (now) => /^\s*case /.test(source.split("\n")[now.top.line - 1]);
    const trace = expectFaithful({ source }, { excuse });
    expect(trace.outcome).toEqual({ status: "finished" });
    expect(trace.printed()).toBe(untraced(source));
  });

  test("generated programs that mutate aliased containers", () => {
    const list = fc.constantFrom("a", "b", "grid[0]", "grid[-1]", "box.items", "d.setdefault(9, [])");
    const n = fc.integer({ min: -3, max: 6 });
    const forms = [
      (x, _, i) => `${x}.append(${i})`,
      (x, _, i) => `${x}.insert(${i}, 7)`,
      (x, _, i) => `${x}.pop(${i})`,
      (x, _, i) => `${x}.remove(${i})`,
      (x, _, i, j) => `${x}[${i}] = ${j}`,
      (x, _, i, j) => `${x}[${i}] += ${j}`,
      (x, y, i, j) => `${x}[${i}], ${y}[${j}] = ${y}[${j}], ${x}[${i}]`,
      (x, y, i, j) => `${x}[${i}:${j}] = ${y}[:2]`,
      (x, _, i) => `del ${x}[${i}]`,
      (x, _, i) => `del ${x}[${i}::2]`,
      (x, y) => `${x}.extend(${y}[:3])`,
      (x) => `${x}.sort()`,
      (x) => `${x}.pop()`,
      (x) => `b = ${x}`,
      (x) => `a += ${x}[:2]`,
      (_, __, i) => `grid[0] *= ${i % 3}`,
      (_, __, i) => `a = [${i}] * 9`,
      (x) => `box.items = ${x}`,
      (x) => `grid.append(${x})`,
      (x, _, i) => `heappush(${x}, ${i})`,
      (x) => `heappop(${x})`,
      (x, _, i) => `change(${x}, ${i})`,
      (x, _, i, j) => `x = ${x}[${i}] = ${j}`,
      (_, __, i) => `q.appendleft(${i})`,
      (_, __, i) => `q.append(${i})`,
      (_, __, i, j) => `q[${i}] = ${j}`,
      () => "q.popleft()",
      (_, __, i) => `q.rotate(${i})`,
      (x, _, i) => `d[${i}] = ${x}`,
      (_, __, i) => `del d[${i}]`,
      (_, __, i) => `d.pop(${i})`,
      () => "d.popitem()",
      (_, __, i) => `d |= {${i}: a}`,
      (_, __, i) => `s.add(${i * 8})`,
      (_, __, i) => `s.remove(${i * 8})`,
      (x) => `s ^= set(${x})`,
    ];
    const statement = fc
      .tuple(fc.constantFrom(...forms), list, list, n, n)
      .map(([form, ...parts]) => form(...parts));
    const start = `from collections import deque
from heapq import heappop, heappush
class Box: pass
def change(items, at):
    def inner():
        nonlocal at
        at += 1
        yield items.pop(at)
    items.append(sum(inner()))
a, b, d, s, q, box = [3, 1, 2], [1, 1, 1, 1], {1: []}, {8}, deque([1, 2]), Box()
grid = [a, [5, 6]]
box.items = b
`;
    fc.assert(
      fc.property(fc.array(statement, { minLength: 25, maxLength: 40 }), (statements) => {
        const guarded = statements.map((line) => `try: ${line}\nexcept (LookupError, ValueError): pass\n`);
        const source = `${start}${guarded.join("")}print(a, b, d, s, q, grid, box.items)\n`;
        expect(expectFaithful({ source }).printed()).toBe(untraced(source));
      }),
      { seed: 1954, numRuns: IS_SWEEP ? 80 : 25 },
    );
  });

  test("generated programs of closures, generators and exceptions", () => {
    const n = fc.integer({ min: -2, max: 3 });
    const simple = fc.oneof(
      n.map((i) => `total += ${i}`),
      n.map((i) => `shared[${i}] = total`),
      n.map((i) => `shared[:${i}] = [total] * 2`),
      n.map((i) => `local = 6 // (total % 3 - ${i})`),
      n.map((i) => `yield local + ${i}`),
      n.map((i) => `local = (lambda by: by + total)(${i})`),
      n.map((i) => `if depth > ${Math.abs(i)}: yield from walk(depth - 2, shared[1:])`),
      fc.constantFrom(
        "shared.sort(reverse=total > 0)",
        "insort(shared, local)",
        "raise KeyError(total)",
        "return",
        "bump()",
      ),
    );
    const indented = (lines) => lines.map((line) => `    ${line}`);
    const { block } = fc.letrec((tie) => ({
      block: fc
        .array(tie("statement"), { minLength: 1, maxLength: 4 })
        .map((statements) => statements.flat()),
      statement: fc.oneof(
        { maxDepth: 2 },
        { weight: 3, arbitrary: simple.map((line) => [line]) },
        tie("block").map((body) => ["for item in shared[:2]:", ...indented(body)]),
        fc
          .tuple(tie("block"), tie("block"))
          .map(([body, rest]) => [
            "try:",
            ...indented(body),
            "except (KeyError, ArithmeticError):",
            ...indented(rest),
          ]),
        tie("block").map((body) => ["try:", ...indented(body), "finally:", "    total -= 1"]),
      ),
    }));
    const program = (body) => `from bisect import insort
def make(total):
    def bump():
        nonlocal total
        total += 1
    def walk(depth, shared):
        nonlocal total
        local = depth
        yield total
${indented(indented(body)).join("\n")}
    return walk
data = [3, 1, 2]
runs = [make(0)(3, data), make(5)(2, data)]
for turn in range(12):
    try: print(next(runs[turn % 2]), data)
    except Exception as error: print(repr(error))
`;
    fc.assert(
      fc.property(block, (body) => {
        expect(expectFaithful({ source: program(body) }).printed()).toBe(untraced(program(body)));
      }),
      { seed: 1955, numRuns: IS_SWEEP ? 60 : 25 },
    );
  });

  test("a long run, during which dead containers are let go and addresses are used again", () => {
    const source =
      "kept = []\nfor i in range(40000):\n    pair = [i, (i, [i])]\n    if i % 9999 == 0: kept.append(pair)\nprint(kept)";
    const trace = recordHere({ language: "python", source });
    expect(`${new TraceMoment(trace, trace.stepCount).variable("kept").text}\n`).toBe(untraced(source));
  });
});

test("a list keeps its old order while `sort` calls its key function", () => {
  const source = "a = [3, 1, 2]\na.sort(key=lambda n: -n)\n";
  const trace = expectFaithful({ source }, { excuse: (now) => now.top.name === "<lambda>" });
  expect(new TraceMoment(trace, 4).variable("a").text).toBe("[3, 1, 2]");
  expect(new TraceMoment(trace, trace.stepCount).variable("a").text).toBe("[3, 2, 1]");
});

test.each([
  "[1, (2,), (), {}, set(), {1: {2}}, frozenset({3}), None, True, -2 ** 70, 1e22, -0.0]",
  `["it's", 'say "x"', 'both \\' "', "\\n\\t\\\\\\0\\x7f\\xa0", "می\\u200cشود", "\\ud800", "😀", b"a", range(3)]`,
  "[deque([1], 2), deque(), OrderedDict(a=1), OrderedDict(), Counter('abb'), Counter()]",
  "[defaultdict(int), defaultdict(list, a=[]), namedtuple('P', 'x y')(1, 2), array('i', [1])]",
  "{(1, 2): {'a', 'b', 'c', 'd'}, 5: {40, 8, 16, 1}}",
])("%s prints as Python prints it", (value) => {
  const source = `from collections import *\nfrom array import array\nvalue = ${value}\nprint(repr(value))`;
  const trace = recordHere({ language: "python", source });
  expect(`${new TraceMoment(trace, trace.stepCount).variable("value").text}\n`).toBe(trace.printed());
});
