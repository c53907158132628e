// What a step is, and what the reader is told about it.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { originOf } from "../src/run/origin.ts";
import { linesOf, runReport, stepReport } from "../src/run/report.ts";
import { variableRows } from "../src/run/variables.ts";
import { CallIndex } from "../src/trace/call-index.ts";
import { Effects } from "../src/trace/effects.ts";
import { Ending } from "../src/trace/format.ts";
import { TraceMoment } from "../src/trace/moment.ts";
import { callTree } from "../src/views/call-tree.ts";
import { recordHere } from "./support/live.ts";
import { pyodide } from "./support/plain-python.ts";

const record = (source, more = {}) => recordHere({ language: "python", source, ...more });
const read = (name) => readFileSync(new URL(`cases/${name}`, import.meta.url), "utf8");
const recordCase = (name, more = {}) => record(read(`${name}.py`), more);
const stepsOf = (trace) =>
  Array.from({ length: trace.stepCount }, (_, at) => stepReport(trace, at + 1, "en"));
const outline = (trace) =>
  stepsOf(trace)
    .map(({ kind, line }) => kind[0] + line)
    .join(" ");
const nodesOf = (trace, name) =>
  Array.from({ length: trace.callCount }, (_, call) => call).filter(
    (call) => trace.functionOf(call).name === name && trace.calls.origin.get(call) === call,
  );

describe("steps", () => {
  test.each([
    ["a silent return makes no step", "def f():\n  pass\nf()\nx = 1", "l1 l3 c1 l2 l4"],
    ["a return of None does if its line goes on", "def f():\n  pass\nx = f()", "l1 l3 c1 l2 r3"],
    ["a value makes a step", "def f():\n  return 1\nf()", "l1 l3 c1 l2 r3"],
    [
      "a comprehension makes none of its own",
      "a = [\n  n\n  for n in range(3)\n]\nb = sum(n for n in a)",
      "l1 l5",
    ],
    [
      "but the functions that it calls do",
      "def f(n):\n  return n\n[f(n) for n in (1, 2)]",
      "l1 l3 c1 l2 r3 c1 l2 r3",
    ],
    [
      "a one-line loop has a step for each pass",
      "for i in (1, 2): x = i\nwhile x: x -= 1",
      "l1 l1 l1 l2 l2 l2",
    ],
  ])("%s", (_, source, expected) => expect(outline(record(source))).toBe(expected));

  test("lines come in the order in which CPython's own tracing gives them", () => {
    const source = `def f(n):
    total = 0
    for i in range(n):
        if i == 1:
            continue
        elif i == 4:
            break
        try:
            total += 6 // (i - 2)
        except ZeroDivisionError:
            total = f(1)
        finally:
            total += 1
    else:
        while total < 0:
            total += 1
    return total
`;
    const traced = pyodide.runPython(`
import sys
def lines(source):
    seen, space = [], {}
    exec(source, space)
    def hook(frame, event, _):
        if event in ("call", "line"): seen.append(frame.f_lineno)
        return hook
    sys.settrace(hook)
    space["f"](6)
    sys.settrace(None)
    return seen
lines`)(source);
    expect(linesOf(record(source, { call: "f(6)" }))).toEqual([...traced]);
  });

  test("with a call, the definitions make no steps, and the last step keeps its frame", () => {
    const trace = record(
      "BASE = [10]\ndef f(n):\n  m = n + BASE[0]\n  return m\nif __name__ == '__main__': 1 / 0",
      { call: "f(2)" },
    );
    expect(runReport(trace, "en")).toMatchObject({ result: "12", steps: { total: 3 } });
    expect(stepReport(trace, 99, "en")).toMatchObject({
      step: 3,
      narration: "f returns 12.",
      locals: { n: "2", m: "12" },
      globals: { BASE: "[10]" },
    });
  });

  test.each([
    [
      "a = [1]\ndef f(i):\n  return a[i]\nf(3)",
      { kind: "IndexError", message: "list index out of range", line: 3 },
    ],
    ["a = [1]\na[2] = 0", { kind: "IndexError", message: "list assignment index out of range", line: 2 }],
    ["x = 1\nif x = 1: pass", { kind: "SyntaxError", line: 2 }],
    ["def f(): f()\nf()", { kind: "RecursionError", line: 1 }],
    ["\ninput()", { kind: "EOFError", line: 2 }],
    ["raise SystemExit(3)", { kind: "SystemExit", message: "3" }],
    ["exit()\n1 / 0", null],
  ])("%j ends as it does in Python", (source, error) => {
    expect({ error: runReport(record(source), "en").error }).toMatchObject({ error });
  });

  test("a run does not depend on the one before it", () => {
    const source =
      "import random, sys\nprint(random.random(), {'a', 'b', 'c'}, sys.getrecursionlimit(), open(0).read())\nsys.setrecursionlimit(50)";
    expect(record(source, { stdin: "x" }).printed()).toBe(record(source, { stdin: "x" }).printed());
  });
});

test("each line is told by what it did", () => {
  const source =
    "half = 8 // 2\nhalf = 4\nif half > 4:\n  pass\nD = [[0] * 20 for _ in range(3)]\nD[1][2] = D[0][1] + half\nq = [1]\nq.append(2)\nprint(q)\ndel q";
  expect(stepsOf(record(source)).map((step) => step.narration)).toEqual([
    "half becomes 4.",
    "half stays 4.",
    "The condition is false.",
    "D becomes a 3 × 20 table.",
    "D[1][2] becomes 4.",
    "q becomes [1].",
    "q becomes [1, 2].",
    "It prints [1, 2].",
    "q is removed.",
  ]);
});

test("a change in place is told once, and a call as it was made", () => {
  const source = "a = [1]\na += [2]\ndef f(n, *rest, k=1, **more): pass\nf(1, 2, 3, z=4)";
  const [, extended, , , called] = stepsOf(record(source));
  expect(extended).toMatchObject({ narration: "a becomes [1, 2].", writes: ["a"] });
  expect(called.narration).toBe("f(1, 2, 3, k=1, z=4) is called.");
});

test("a value leads to the step that wrote it, its sources and its next change", () => {
  const trace = record(
    "def twice(n):\n  return 2 * n\na, i, b = [5, 6], 1, 3\na[0] = a[i] + twice(b)\nc = 0\na[0] = 0",
  );
  const { owner, key } = new TraceMoment(trace, 7).variable("a").at(0);
  const origin = originOf(trace, 7, { owner, key, name: "a[0]" });
  expect(origin).toMatchObject({ text: "a[0] = 12", step: 6, nextChange: 8 });
  expect(origin.sources.map(({ text, step }) => [text, step])).toEqual([
    ["a[1] = 6", 2],
    ["twice(3) = 6", 5],
    ["b = 3", 2],
  ]);
});

test.each([
  ["out.append(f(a, b))", ["a", "b"]],
  ['out.append(")" if f(a, 0) else b)', ["a"]],
  ["rows[0].append(f(a, b))", ["a", "b"]],
  ["b += f(a, 0)", ["a"]],
  ["out.append(f(len(out), b))", ["out", "b"]],
  ["out.append(f(xs[0], b))", ["xs[0]", "b"]],
  ["out.extend([f(x, b) for x in xs])", ["b", "xs"]],
  ["xs.sort(key=f)", ["xs"]],
  ["g(a, 0) + f(b, 0)", ["a", "b"]],
  ["(c := a) + f(c, 0)", ["a"]],
])("a parameter comes from what was passed in %s", (line, wanted) => {
  const trace = record(
    `def f(u, v=0):\n  return u\ng, a, b, out, xs, rows = f, 1, 2, [], [7], [[]]\n${line}`,
  );
  const origin = originOf(trace, trace.calls.firstStep.get(nodesOf(trace, "f")[0]), undefined);
  expect(origin.text).toMatch(/^u = /);
  expect(origin.sources.map(({ place }) => place.name)).toEqual(wanted);
});

test("a step costs what it touched", () => {
  const writes = (size) =>
    record(`import collections, heapq
zeros = [0] * ${size}
zeros[5] = 1
q, h = collections.deque(zeros[6:]), [1] * ${size}
q.popleft(); q.append(1); q.appendleft(2); zeros.pop(0); zeros += [1]
heapq.heappush(h, 1); heapq.heappop(h)`).writes.count;
  expect(writes(1_000_000)).toBe(writes(100));
});

describe("the hard cases", () => {
  test("each closure has its own variable", () => {
    const bumps = stepsOf(recordCase("closures")).filter((step) => step.line === 4);
    expect(bumps.map((step) => [step.locals.start, ...step.writes])).toEqual([
      ["1", "start"],
      ["101", "start"],
      ["2", "start"],
    ]);
  });

  test("a generator is one node, however often it resumes", () => {
    const trace = recordCase("generators");
    expect(runReport(trace, "en").calls).toEqual({ subsets: 4 });
    const resumed = stepsOf(trace).filter(
      (step) => step.narration.includes("resumes") && step.stack.length === 2,
    );
    expect(resumed.map((step) => step.locals.items)).toEqual(Array(8).fill("[1, 2, 3]"));
  });

  test("an exception climbs frame by frame, through each `finally`", () => {
    const steps = stepsOf(recordCase("unwinding"));
    expect(steps.filter((step) => step.line === 8).map((step) => step.stack.length)).toEqual([4, 3, 2]);
    expect(steps.filter((step) => step.narration.includes("comes up from divide"))).toHaveLength(3);
  });

  test("a call keeps its argument as it was", () => {
    const trace = recordCase("mutated_argument");
    const index = new CallIndex(trace);
    const paths = nodesOf(trace, "extend").map(
      (call) => index.frame(call, trace.stepCount).argument("path").text,
    );
    expect(paths.slice(0, 5)).toEqual(["[]", "[1]", "[1, 2]", "[1, 2, 3]", "[1, 3]"]);
  });

  test("one write lights three rows, marked as one list", () => {
    const trace = recordCase("aliasing");
    const rows = variableRows(new TraceMoment(trace, 2).globals, new Effects(trace, 2), { grid: 9 });
    expect(rows.map((row) => [row.changed, row.sameAs])).toEqual([
      [true, undefined],
      [true, undefined],
      [true, "grid[0]"],
      [true, "grid[0]"],
    ]);
  });

  test("a library's change is on its own line's step", () => {
    const changing = stepsOf(recordCase("library_writes")).filter((step) => step.writes.length > 0);
    expect(changing.map((step) => step.line)).toEqual([4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]);
  });

  test("cache hits are marked nodes with no steps", () => {
    const trace = recordCase("contest_input", { stdin: read("contest_input.in") });
    const index = new CallIndex(trace);
    const hits = nodesOf(trace, "best").filter((call) => trace.calls.ending.get(call) === Ending.Cached);
    expect(
      hits.map((call) => [index.frame(call, trace.stepCount).argument("i").number, index.isRepeat(call)]),
    ).toEqual([
      [5, true],
      [4, true],
      [3, true],
      [2, true],
    ]);
    expect(runReport(trace, "en").calls).toEqual({ best: 7 });
  });

  test.each([
    ["deep", read("deep_recursion.py"), 1803],
    ["wide", "def f(n):\n  return n\nfor n in range(20000): f(n)", 40003],
  ])("a %s call tree folds to fit, and shows the running call", (_, source, step) => {
    const trace = record(source);
    const label = (frame) => `${frame.arguments[0]?.slot.text}`;
    const now = new TraceMoment(trace, step);
    const scene = callTree(new CallIndex(trace), now, {
      screen: { width: 340, height: 150 },
      label,
      describe: label,
    });
    expect(scene.width).toBe(340);
    expect(scene.targets.length).toBeLessThan(15);
    expect(scene.marks.filter((mark) => mark.fill === "onNow").map((mark) => mark.text)).toEqual([
      label(now.top),
    ]);
  });
});

test("a long value is reported whole, and one too long for any memory is cut", () => {
  const globalsOf = (source) => {
    const trace = record(source);
    return stepReport(trace, trace.stepCount, "en").globals;
  };
  expect(globalsOf("a = list(range(10000))").a).toBe(pyodide.runPython("repr(list(range(10000)))"));
  const doubling = "a = ['x' * 999]\nfor _ in range(60):\n  a = [a, a]";
  const { a } = globalsOf(doubling);
  const tenDeep = pyodide.runPython(`${doubling.replace("60", "10")}\nrepr(a)`, {
    globals: pyodide.toPy({}),
  });
  expect([a.length, a.at(-1), a.startsWith("[".repeat(50) + tenDeep)]).toEqual([10_000_000, "…", true]);
});
