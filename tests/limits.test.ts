import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { record } from "../src/index.ts";
import { elifs, sum } from "./support/chains.ts";
import { IS_SWEEP } from "./support/sweep.ts";

async function expectStop(source, limits, kind) {
  const run = await record({ source, limits });
  expect(run).toMatchObject({ status: "limit", error: { kind } });
  expect((await record({ source: "print(6 * 7)" })).stdout).toBe("42\n");
  return run;
}

test("the step limit holds against a bare `except`, to the step", async () => {
  const run = await expectStop(
    "n = 0\nwhile True:\n  try:\n    n += 1\n  except:\n    pass",
    { steps: 3001 },
    "steps",
  );
  expect(run.steps.total).toBe(3001);
  expect(run.at(3001).globals.n).toBe("1000");
  expect(run.error.message).toBe("The run reached the limit of 3,001 steps.");
});

test("a run of exactly the limit finishes", async () => {
  expect((await record({ source: "a = 1\nb = 2", limits: { steps: 2 } })).status).toBe("finished");
});

test("an early hang is stopped, on its own line", async () => {
  const run = await expectStop("a = 1\nb = 10 ** 10 ** 9", { idleSeconds: 1 }, "time");
  expect(run.error.line).toBe(2);
});

test.runIf(IS_SWEEP)("the steps just before a late hang are not lost", async () => {
  const run = await expectStop(
    "for i in range(5000): pass\nlast = 'seen'\nsum(range(10 ** 12))",
    { idleSeconds: 15 },
    "time",
  );
  expect(run.at(Number.POSITIVE_INFINITY)).toMatchObject({ line: 3, globals: { last: "'seen'" } });
});

test("a program that keeps stepping meets the limit on its whole time", async () => {
  const run = await expectStop("while True: sum(range(1000))", { seconds: 0.5 }, "time");
  expect(run.error.message).toContain("0.5 s");
});

test("memory is limited, the program's and the trace's", async () => {
  await expectStop("a = []\nwhile True: a.append(bytes(10 ** 7))", { memoryBytes: 2e8 }, "memory");
  await expectStop("s = ''\nwhile True: s += 'more'", { traceBytes: 5e6 }, "memory");
});

test("output is cut at its limit, even inside one library call", async () => {
  const run = await expectStop(
    "import sys, itertools\nsys.stdout.writelines(itertools.repeat('گام'))",
    { outputBytes: 1001 },
    "output",
  );
  expect(run.stdout).toBe("گام".repeat(167).slice(0, 500));
});

test("deep recursion works, memoised too; what the engine cannot hold is our limit", async () => {
  const start = "import sys, functools\nsys.setrecursionlimit(10 ** 7)\n";
  const memoised = `${start}@functools.cache\ndef f(n): return n and 1 + f(n - 1)\nprint(f(50000))`;
  expect((await record({ source: memoised })).stdout).toBe("50000\n");
  const run = await expectStop(`${start}def f(n): return sum(map(f, [n + 1]))\nf(0)`, {}, "depth");
  expect(run.steps.call).toBeGreaterThan(1000);
});

test("a thread runs when it is started", async () => {
  const program = (setup) => `import sys, threading
sys.setrecursionlimit(10 ** 6)
def depth(n): return n and depth(n - 1) + 1
${setup}
thread = threading.Thread(target=lambda n: print(depth(n)), args=(20000,))
thread.start()
thread.join()
print(thread.is_alive())`;
  const source = program("threading.stack_size(1 << 26)");
  const native = execFileSync("python3", ["-"], { input: source, encoding: "utf8" });
  expect(await record({ source })).toMatchObject({ status: "finished", stdout: native });
  expect(await record({ source: program("") })).toMatchObject({ status: "finished", stdout: native });
});

test.each([
  ["elifs", elifs(2500)],
  ["elifs in a loop in a function", `def f():\n for _ in "a":\n${elifs(2500).replace(/^(?=.)/gm, "  ")}f()`],
  ["terms", sum(2500)],
  ["calls", `print("A"${".lower()".repeat(1200)})`],
  ["conditional values", `x = 0\nprint(${"1 if x else ".repeat(2500)}2)`],
  ["subscripts", `a = [0]\na[0] = a\nprint(len(a${"[0]".repeat(2500)}))`],
])("a long chain of %s runs as it does under python3", async (_, source) => {
  const native = execFileSync("python3", ["-"], { input: source, encoding: "utf8" });
  expect(await record({ source })).toMatchObject({ status: "finished", stdout: native });
});

test("a chain that the engine cannot hold is our limit, and one that no Python parses is Python's error", async () => {
  const run = await expectStop(sum(90_000), {}, "depth");
  expect(run.error.message).toMatch(/chain of .* a limit of ours/);
  expect((await record({ source: elifs(7000) })).error).toMatchObject({
    kind: "MemoryError",
    message: expect.stringContaining("too complex to parse"),
  });
});

test("a source or an input that is too large is refused before it runs", async () => {
  await expect(record({ source: `#${"x".repeat(200_000)}` })).rejects.toThrow(
    /200001 bytes; the limit is 200000/,
  );
  await expect(record({ source: "", stdin: "abc", limits: { stdinBytes: 2 } })).rejects.toThrow(RangeError);
});

test("a run can be cancelled, and the next one works", async () => {
  await expect(record({ source: "while True: pass", signal: AbortSignal.timeout(200) })).rejects.toThrow(
    /timeout/,
  );
  expect((await record({ source: "def f(): return 2 ** 70", call: "f()" })).result).toBe(
    "1180591620717411303424",
  );
});
