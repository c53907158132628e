// What a reader can ask of a run.
import { expect, test } from "vitest";
import { highlight } from "../src/languages/highlight.ts";
import { recordProgram } from "../src/languages/node.ts";
import { plain } from "../src/locale/phrase.ts";
import { Run } from "../src/run/run.ts";
import { Viewer } from "../src/worker/viewer.ts";

async function open(source, stdin = "") {
  const run = new Run((await recordProgram({ language: "python", source, stdin })).trace, "en");
  const viewer = new Viewer(run, await highlight(run.trace.program));
  const view = (step, panels = {}) =>
    viewer.view({ step, pictureSize: { width: 400, height: 400 }, camera: { zoom: 1 }, panels }).panels;
  return { run, view, summary: viewer.summary(), lineOf: (step) => run.trace.steps.line.get(step) };
}

test("how often each line ran, and which calls were repeated", async () => {
  const { view, summary } = await open(
    "def fib(n):\n    if n < 2:\n        return n\n    return fib(n - 1) + fib(n - 2)\nfib(6)",
  );
  expect(summary.lineCounts.slice(1)).toEqual([1, 25, 13, 12, 1]);
  const { repeats } = view(1, { tree: { listsRepeats: true } }).tree;
  expect(repeats.map(({ text, count }) => `${text} ${count}`)).toEqual([
    "fib(1) 8",
    "fib(2) 5",
    "fib(0) 5",
    "fib(3) 3",
    "fib(4) 2",
  ]);
  const next = view(repeats[3].step, { tree: { listsRepeats: true } }).tree.repeats[3].step;
  expect([next > repeats[3].step, view(next).stack[0].text]).toEqual([true, "fib(3)"]);
});

test("a value is followed back through what it came from, and all its changes are listed", async () => {
  const { run, view } = await open("a = [1, 0, 0]\nfor i in (1, 2):\n    a[i] = a[i - 1] * 3\na[2] += 1");
  const chain = [];
  for (let { origin } = view(run.steps); origin; ) {
    chain.push(origin.text);
    const [source] = origin.sources;
    origin = source?.step > 1 ? view(source.step, { origin: { slot: source.place } }).origin : undefined;
  }
  expect(chain).toEqual(["a[2] = 10", "a[2] = 9", "a[1] = 3"]);
  const { changes } = view(run.steps, { origin: { listsChanges: true } }).origin;
  expect(changes.map(({ text, step }) => `${text} at ${step}`)).toEqual([
    "a[2] = 0 at 1",
    "a[2] = 9 at 5",
    "a[2] = 10 at 7",
  ]);
});

test("output is shown as far as the step, and each line knows the step that began it", async () => {
  const { view } = await open('print(1, end=" ")\nprint("2\\n3")\nx = 1\nprint(4)');
  expect(view(1).output.lines).toEqual([{ text: "1 ", step: 1, isNew: true }]);
  expect(view(3).output.lines).toEqual([
    { text: "1 2", step: 1, isNew: false },
    { text: "3", step: 2, isNew: false },
  ]);
  expect(view(4, { output: { lines: 1 } }).output).toMatchObject({
    earlier: 2,
    lines: [{ text: "4", step: 4, isNew: true }],
  });
});

test.each([
  ["0\r\n 1 4\n\n9", undefined],
  ["0 1 5 9", { step: 6, token: 3, expected: "5", printed: "4" }],
  ["0 1", { step: 6, token: 3, expected: null, printed: "4" }],
  ["0 1 4 9 16", { step: 9, token: 5, expected: "16", printed: null }],
])("the output is compared with %j token by token", async (expected, mismatch) => {
  const { trace } = (await open("for i in range(4):\n    print(i * i)")).run;
  const { comparison, mismatchAt: step } = new Run(trace, "en", { expected });
  const { offset: _, ...found } = comparison.mismatch ?? {};
  expect(step && { ...found, step }).toEqual(mismatch);
});

test("a failed assert opens on its own step, not where the exception ends up", async () => {
  const { run, lineOf } = await open(
    "def f(n):\n    try:\n        assert n > 0\n    finally:\n        n = 0\nf(1)\nf(0)",
  );
  expect([lineOf(run.firstWrongStep), plain(run.narration(run.firstWrongStep), "en")]).toEqual([
    3,
    "AssertionError() is raised.",
  ]);
});

test.each([
  ["a = input()\nb = input()", "Line 2: The program asked for more input than it was given."],
  ["import sys\ninput()\nint(sys.stdin.readline())", "Line 3: The input had run out"],
  ["import numpy as np", "Line 1: The module numpy is not available."],
])("%j says just what is wrong", async (source, message) => {
  expect(plain((await open(source, "1\n")).summary.findings[0].text, "en")).toContain(message);
});
