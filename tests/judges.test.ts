// A program does here what it does on a 64-bit Linux judge, recorded or not.
import { execFileSync } from "node:child_process";
import { existsSync, openSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { exec, record } from "../src/index.ts";
import { recordProgram } from "../src/languages/node.ts";
import { inputFor, PROBLEMS } from "./support/contest-inputs.ts";
import { folderWith } from "./support/folders.ts";
import { IS_SWEEP, sliceOf } from "./support/sweep.ts";

const read = (path) => (existsSync(path) ? readFileSync(path, "utf8") : undefined);
const beside = (name, ending) => read(`tests/judges/${name.replace(/\.\w+$/, ending)}`);
const requestFor = (name) => ({
  language: name.endsWith(".py") ? "python" : "cpp",
  source: read(`tests/judges/${name}`),
  stdin: beside(name, ".in"),
});
const cpp = (body, head = "") => ({
  language: "cpp",
  source: `#include <bits/stdc++.h>\n${head}using namespace std; int main() {\n${body}\n}`,
});

const FAULTS = {
  "literal_write.cpp": { kind: "constant", line: 6 },
  "freed_array.cpp": { kind: "freed", line: 8 },
  "array_argument.cpp": { kind: "out-of-range", line: 4 },
  "benign_read.cpp": { kind: "out-of-range", line: 9 },
};
const LONG = ["factorials.cpp", "sieve.cpp"];
const SHOWN = {
  "class_attrs.py": { Basket: "class Basket(made=2, items=[3, 4])" },
  "queue_module.py": { pq: "PriorityQueue([(2, 'b'), (3, 'c')])" },
  "subclass_fields.py": { node: "Trie([…]={}, words=1)" },
  "virtual_base.cpp": { d: "Dog(legs=4, tricks=2)" },
  "pbds.cpp": { s: "{1, 2, 3, 4}" },
  "complex_points.cpp": { p: "[(0, 0), (4, 0), (0, 3)]" },
  "shapes.cpp": { f: "Flags(low=6, mid=-7, on=true)", l: "[1, 2, 3]", m: "{1: 10, 2: 20}", h: "{5: 6}" },
};
const CASES = readdirSync("tests/judges").filter(
  (name) => /\.(py|cpp)$/.test(name) && !(name in FAULTS) && !LONG.includes(name),
);

const [IN_CPP, IN_PYTHON] = [".cpp", ".py"].map((ending) => CASES.filter((name) => name.endsWith(ending)));

test.each([...sliceOf(IN_CPP, 2), ...IN_PYTHON])(
  "%s prints what it does natively, and shows its state",
  async (name) => {
    const right = { status: "finished", stdout: beside(name, ".out") };
    const run = await record(requestFor(name));
    expect(run).toMatchObject(right);
    const { locals, globals } = run.at(run.steps.total);
    expect({ ...globals, ...locals }).toMatchObject(SHOWN[name] ?? {});
    expect(run.warnings.map(({ message }) => message.split(" ")[0])).toEqual(
      name === "narrowing.cpp" ? ["3000000000"] : [],
    );
    if (IS_SWEEP || /\.py$|widths|reading/.test(name))
      expect(await exec(requestFor(name))).toMatchObject(right);
  },
);

test.each(Object.entries(FAULTS))("%s stops on its line", async (name, error) => {
  expect((await record(requestFor(name))).error).toMatchObject(error);
});

test("a run goes on past a fault when it is asked to, and keeps it as a warning", async () => {
  expect(await record({ ...requestFor("benign_read.cpp"), keepGoing: true })).toMatchObject({
    status: "finished",
    stdout: beside("benign_read.cpp", ".out"),
    warnings: [{ line: 9, message: expect.stringContaining("-1") }],
  });
});

test.each(sliceOf(LONG, 2))("%s is stepped from its first read of input", async (name) => {
  const run = await record({ ...requestFor(name), from: "input" });
  expect(run).toMatchObject({ status: "finished", stdout: beside(name, ".out") });
  expect(run.folds[0].last).toBeGreaterThan(1e7);
  expect(requestFor(name).source.split("\n")[run.at(2).line - 1]).toMatch(/cin|scanf/);
});

describe("what we cannot do is our limit, on its line", () => {
  test.each([
    [cpp("jmp_buf b; setjmp(b);", "#include <csetjmp>\n"), 2],
    [cpp("", "#include <ext/rope>\n"), 2],
    [cpp("thread([] {}).join();"), 3],
    [cpp("try { throw 1; } catch (int) {}"), 3],
    [cpp("volatile long double x = 1; cout << erfl(x);"), 3],
    [{ source: "x = 1\nimport numpy" }, 2],
    [{ source: "import itertools\nitertools.repeat(0, 10**10)" }, 2],
    [{ source: "from threading import *\ndone = Event()\nThread(target=lambda: done.wait()).start()" }, 3],
  ])("%j", async (request, line) => {
    for (const { error } of [await record(request), await exec(request)]) {
      expect(error.line).toBe(line);
      if (error.kind !== "ModuleNotFoundError") expect(error.message).toContain("limit of ours");
    }
  });
});

describe("unrecorded", () => {
  test.each([
    cpp("int zero; cin >> zero;\ncout << 7 / zero;"),
    cpp("int zero; cin >> zero;\nint* p = zero ? &zero : nullptr;\ncout << *p;"),
    cpp("vector<int> v;\ncout << v.at(3);"),
    { source: "f = lambda n: f(n + 1)\nf(0)" },
    { source: "print(1)\n[][0]" },
  ])("%j fails as it does recorded", async (program) => {
    const request = { ...program, stdin: "0" };
    const [{ error, stdout }, recorded] = [await exec(request), await record(request)];
    expect(error).not.toBeNull();
    expect({ error, stdout }).toEqual({ error: recorded.error, stdout: recorded.stdout });
  });

  test.each([
    [{ source: "while True: pass" }, { seconds: 0.5 }, "time"],
    [{ source: "while True: print(1)" }, {}, "output"],
    [{ source: "a = [0] * 10**8" }, { memoryBytes: 1e8 }, "memory"],
    [cpp("for (volatile int i;;) i = 0;"), { idleSeconds: 0.5 }, "time"],
    [cpp("for (;;) cout << 1;"), {}, "output"],
    [cpp("vector<int> v(1e8, 1); cout << v[rand()];"), { memoryBytes: 1e8 }, "memory"],
  ])("%j is held to its limit", async (request, limits, kind) => {
    expect(await exec({ ...request, limits })).toMatchObject({ status: "limit", error: { kind } });
  });

  test("a cached recursion may go as deep as CPython's limit lets it", async () => {
    const source = "import functools\nf = functools.cache(lambda n: n and 1 + f(n - 1))\nprint(f(900))";
    expect((await exec({ source })).stdout).toBe("900\n");
  });
});

describe.each(sliceOf(PROBLEMS, 9))("%s, at full size", (problem) => {
  test.each(["python", "cpp"])(
    "in %s",
    async (language) => {
      const stdin = inputFor(problem);
      const pathOf = (ending) => resolve(`tests/solutions/${problem}.${ending}`);
      const cwd = folderWith({ [`${problem}.in`]: stdin });
      const options = { cwd, stdio: [openSync(`${cwd}/${problem}.in`)], maxBuffer: 1e8 };
      const tokens = (text) => `${text}`.trim().replace(/\s+/g, " ");
      const right = tokens(execFileSync("python3", [pathOf("py")], options));
      const source = read(pathOf(language === "cpp" ? "cpp" : "py"));
      const limits = { outputBytes: 1e7, idleSeconds: 150 };
      expect(tokens((await exec({ language, source, stdin, limits })).stdout) === right).toBe(true);
      if (!IS_SWEEP) return;
      // The slowest is near the usual time limit on a slow machine, and speed is not what is tested.
      const how = { limits: { ...limits, steps: 100_000, seconds: 500 }, foldsRest: true };
      const { trace } = await recordProgram({ language, source, stdin }, how);
      expect([trace.outcome, tokens(trace.printed()) === right]).toEqual([{ status: "finished" }, true]);
    },
    600_000,
  );
});
