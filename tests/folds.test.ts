// A fold holds the state at its end, and the steps after it are those of the unfolded run.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { record } from "../src/index.ts";
import { recordProgram } from "../src/languages/node.ts";
import { findingsOf } from "../src/run/findings.ts";
import { originOf } from "../src/run/origin.ts";
import { runReport, stepReport } from "../src/run/report.ts";
import { Run } from "../src/run/run.ts";
import { openSavedRun, saveRun } from "../src/trace/saved-file.ts";
import { expectShown } from "./support/cpp.ts";
import { expectFaithful, recordHere } from "./support/live.ts";
import { IS_SWEEP, sliceOf } from "./support/sweep.ts";

const read = (path) => (existsSync(`tests/${path}`) ? readFileSync(`tests/${path}`, "utf8") : "");
const programAt = (path) => ({
  language: path.endsWith(".py") ? "python" : "cpp",
  source: read(path),
  stdin: read(path.replace(/\.\w+$/, ".in")),
});
const programsIn = (folder, ending) =>
  readdirSync(`tests/${folder}`).flatMap((name) => (name.endsWith(ending) ? `${folder}/${name}` : []));
const spread = (steps, count) => [
  ...new Set(Array.from({ length: count }, (_, at) => 2 + Math.floor(((steps - 2) * at) / count))),
];
const stateAt = (trace, step) => {
  const { stack, locals, globals } = stepReport(trace, step, "en");
  return { stack, locals, globals };
};

describe("after a fold, the trace equals the live state", () => {
  const python = [...programsIn("cases", ".py"), ...programsIn("programs", ".py")].filter(
    (path) => !path.includes("deep"),
  );
  test.each([...python, "judges/class_attrs.py", "judges/queue_module.py", "judges/subclass_fields.py"])(
    "%s",
    (path) => {
      const program = programAt(path);
      const whole = recordHere(program);
      const excuse = (now) => /^\s*case /.test(program.source.split("\n")[now.top.line - 1]);
      for (const from of [1, ...spread(whole.stepCount, IS_SWEEP ? 60 : 4)]) {
        const trace = expectFaithful({ ...program, from }, { excuse });
        expect([from, trace.outcome, trace.printed()]).toEqual([from, whole.outcome, whole.printed()]);
      }
    },
  );

  test.each(sliceOf(programsIn("contest", ".cpp"), 6))("%s", async (path) => {
    const { source, stdin } = programAt(path);
    const { trace } = await expectShown(source, stdin);
    for (const from of spread(trace.output.step.get(trace.output.step.length - 1) / 2, 5))
      await expectShown(source, stdin, from);
  });
});

const PROGRAMS = {
  python: `def mark(seen, k):
    for j in range(k * k, 60, k):
        seen[j] = True
def square(k):
    return k * k
def main():
    seen = [False] * 60
    total = 0
    for k in range(2, 60):
        mark(seen, k)
        total += square(k)
        print(k)
    n = int(input())
    total += n
    print(total)
main()`,
  cpp: `#include <bits/stdc++.h>
using namespace std;
void mark(vector<bool>& seen, int k) {
    for (int j = k * k; j < 60; j += k)
        seen[j] = true;
}
int square(int k) { return k * k; }
int main() {
    vector<bool> seen(60);
    int total = 0, n = 0;
    for (int k = 2; k < 60; k++) {
        mark(seen, k);
        total += square(k);
        cout << k << endl;
    }
    cin >> n;
    total += n;
    cout << total << endl;
}`,
};

describe.each(Object.entries(PROGRAMS))("in %s", (language, source) => {
  const program = { language, source, stdin: "5\n" };
  const traceOf = async (parts, options) => (await recordProgram({ ...program, ...parts }, options)).trace;

  test("from a step, the second step is that one", async () => {
    const whole = await traceOf();
    for (const from of spread(whole.stepCount, 25).filter((step) => whole.kindOf(step) !== "return")) {
      const trace = await traceOf({ from });
      expect(runReport(trace, "en").folds).toEqual([{ step: 1, first: 1, last: from - 1 }]);
      expect(stateAt(trace, 2), `from ${from}`).toEqual(stateAt(whole, from));
      expect(trace.stepCount).toBe(whole.stepCount - from + 2);
    }
  });

  test("from the input, it is the line that reads, and what came before was written in a fold", async () => {
    const trace = await traceOf({ from: "input" });
    expect(stepReport(trace, 2, "en")).toMatchObject({ writes: ["n"], locals: { n: "5", total: "70209" } });
    expect(stepReport(trace, 1, "en").narration).toMatch(/^\d+ steps were run without recording/);
    const frame = trace.calls.frame.get(trace.steps.call.get(2));
    const total = { owner: frame, key: trace.fieldsOf(frame).indexOf("total"), name: "total" };
    expect(originOf(trace, 2, total)).toMatchObject({ isFolded: true, sources: [] });
  });

  test("past the limit, the rest is one step with the true last state, and is saved as such", async () => {
    const whole = await traceOf();
    const options = { limits: { steps: 50 }, foldsRest: true, keepChunks: true };
    const { trace, chunks } = await recordProgram(program, options);
    const saved = openSavedRun(saveRun(program, chunks, trace.outcome), 1e9).trace;
    for (const each of [trace, saved]) {
      expect([each.stepCount, each.outcome.status, each.printed()]).toEqual([
        51,
        "finished",
        whole.printed(),
      ]);
      expect(stateAt(each, 51).locals).toEqual(stateAt(whole, whole.stepCount).locals);
      expect(stateAt(each, 50)).toEqual(stateAt(whole, 50));
    }
  });

  test("a limit that is asked for stops it", async () => {
    expect(await record({ ...program, limits: { steps: 50 } })).toMatchObject({
      error: { kind: "steps" },
      steps: { total: 50 },
    });
  });

  test("a long rest is folded as it runs, and a wrong token in it can be recorded from just before", async () => {
    const long = { source: source.replace(/k < 60|range\(2, 60\)/, (bound) => bound.replace("60", "1500")) };
    const expected = (await traceOf(long)).printed().replace("1400", "1401");
    const folded = await traceOf(long, { limits: { steps: 50 }, foldsRest: true });
    const [{ again }] = findingsOf(new Run(folded, "en", { expected }));
    const trace = await traceOf({ ...long, from: again.from });
    const { firstWrongStep } = new Run(trace, "en", { expected });
    expect(firstWrongStep).toBeLessThan(2100);
    expect(stepReport(trace, firstWrongStep, "en").locals.k).toBe("1400");
    expect(stateAt(folded, 51).locals).toEqual(stateAt(trace, trace.stepCount).locals);
  });

  test("a rest that never ends is the limit on steps", async () => {
    const endless = { python: "n = 0\nwhile True:\n    n += 1", cpp: "int main() {\nfor (;;) {\n}\n}" }[
      language
    ];
    const trace = await traceOf(
      { source: endless },
      { limits: { steps: 50, idleSeconds: 1 }, foldsRest: true },
    );
    expect([trace.outcome.cause, trace.stepCount]).toEqual(["steps", 50]);
  });

  test("an error in a fold shows the call that made it", async () => {
    const failing = source.replace("return k * k", `return k ${language === "cpp" ? "/" : "//"} (k - 40)`);
    const run = await record({ ...program, source: failing, from: "input" });
    expect([run.steps.total, run.error.line]).toEqual([1, language === "cpp" ? 7 : 5]);
    expect(run.at(1).locals).toEqual({ k: "40" });
    expect(run.at(1).stack.at(-1)).toEqual({ function: "square", line: run.error.line });
  });
});
