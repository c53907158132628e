import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { recordProgram } from "../src/languages/node.ts";
import { type Figure, medians, milliseconds } from "./figures.ts";

const GDB_STEPS = 3000;

const TABLE = `#include <vector>
using namespace std;
int squares(int i) {
    return i / 4 * 2 + 1;
}
int main() {
    int n = 700;
    vector<vector<int>> D(n, vector<int>(n, 1));
    for (int i = 1; i < n; i++)
        for (int j = 1; j < n; j++)
            D[i][j] = (D[i - 1][j] + D[i - 1][j - 1] * squares(i)) % 1000;
}
`;

/** Two steps in three add a node to a large tree, or look for one. */
const TREES = `#include <bits/stdc++.h>
using namespace std;
int main() {
    set<int> s;
    map<int, int> m;
    for (int i = 0; i < 100000; i++) {
        s.insert(i * 7919 % 100003);
        m[i * 31 % 50021] += i;
    }
}
`;

/** gdb is told to pass over the library, as the recorder does. */
const GDB_SCRIPT = `break main
run
skip -rfu ^std::
python
import time
start = time.time()
for _ in range(${GDB_STEPS}):
    gdb.execute("step", to_string=True)
print(${GDB_STEPS} / (time.time() - start))
end`;

function gdbStepsASecond(): number {
  const cwd = mkdtempSync(join(tmpdir(), "gaam-gdb-"));
  try {
    writeFileSync(join(cwd, "table.cpp"), TABLE);
    writeFileSync(join(cwd, "steps.gdb"), GDB_SCRIPT);
    execFileSync("g++", ["-O0", "-g", "table.cpp", "-o", "table"], { cwd });
    const printed = execFileSync("gdb", ["-q", "-batch", "-x", "steps.gdb", "./table"], {
      cwd,
      encoding: "utf8",
    });
    return Number(printed.trim().split("\n").at(-1));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** From asking for the run of a compiled program until its trace is whole. */
async function timed(source: string, stdin = ""): Promise<{ ms: number; steps: number }> {
  const start = performance.now();
  const { trace } = await recordProgram({ language: "cpp", source, stdin });
  if (trace.outcome.status !== "finished") throw new Error(JSON.stringify(trace.outcome));
  return { ms: performance.now() - start, steps: trace.stepCount };
}

/** Needs g++ and gdb. */
export async function* cpp(): AsyncGenerator<Figure> {
  const sources = [TABLE, `${TABLE}int untouched[25'000'000];\n`, TREES];
  for (const source of sources) await timed(source);
  const stepCost = (source: string) => async () => {
    const { ms, steps } = await timed(source);
    return (1e6 * ms) / steps;
  };
  const [alone = 0, beside = 0, trees = 0, gdb = 0] = await medians(
    ...sources.map(stepCost),
    gdbStepsASecond,
  );
  const baseline = { what: "gdb's step", value: gdb };
  yield {
    what: "Recording a C++ table",
    value: 1e9 / alone,
    unit: "steps a second",
    baseline,
    atLeast: 2000,
  };
  yield {
    what: "A step beside 100 MB of untouched data",
    value: beside,
    unit: "ns",
    baseline: { what: "one without it", value: alone },
    atMost: 1.5,
  };
  yield {
    what: "A step that is heavy in sets and maps",
    value: trees,
    unit: "ns",
    baseline: { what: "one of the table", value: alone },
    atMost: 5,
  };

  const [contest, input] = ["cpp", "in"].map((ending) =>
    readFileSync(`tests/cases/contest_macros.${ending}`, "utf8"),
  );
  const [edit = 0, native = 0] = await medians(
    async () => (await timed(`${contest}// ${Date.now()}\n`, input)).ms,
    () =>
      milliseconds(() =>
        execFileSync("g++", ["-O0", "-g", "-xc++", "-", "-o", "/dev/null"], { input: contest }),
      ),
  );
  yield {
    what: "From a C++ edit to its run",
    value: edit,
    unit: "ms",
    baseline: { what: "g++ -O0 -g", value: native },
    atMost: 1.5,
  };
}
