import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { recordProgram } from "../src/languages/node.ts";
import { runReport, stepReport } from "../src/run/report.ts";
import { loadRun } from "../src/trace/saved.ts";
import { openSavedRun, saveRun } from "../src/trace/saved-file.ts";

const whole = (trace) => [
  runReport(trace, "en"),
  ...Array.from({ length: trace.stepCount }, (_, at) => stepReport(trace, at + 1, "en")),
];
const sample = readFileSync(new URL("samples/run-v1.gaam", import.meta.url));

test.each([
  ["programs/library.py", {}],
  ["programs/control.py", { steps: 120 }],
  ["cases/big_ints.py", { outputBytes: 30 }],
])("%s is the same after saving and loading, with limits %j", async (path, limits) => {
  const source = `${readFileSync(new URL(path, import.meta.url), "utf8")}edge = [2 ** 48 - 1, 1 - 2 ** 48, -2 ** 48]\n`;
  const program = { language: "python", source };
  const { trace, chunks } = await recordProgram(program, { limits, keepChunks: true });
  expect(whole(await loadRun(saveRun(program, chunks, trace.outcome), 1e9))).toEqual(whole(trace));
});

test("a run saved in version 1 still opens", () => {
  const { trace } = openSavedRun(sample, 1e9);
  expect(trace.printed()).toBe(readFileSync(new URL("cases/contest_input.out", import.meta.url), "utf8"));
  expect(stepReport(trace, trace.stepCount, "en").globals.values).toBe("[2, 7, 9, 3, 1]");
});

test.each([
  ["foreign", Buffer.from("print(1)")],
  ["newer", Buffer.concat([Buffer.from("GAAM\x03"), sample.subarray(5)])],
  ["damaged", sample.subarray(0, sample.length - 40)],
  ["damaged", sample.subarray(0, 5)],
  ["large", Buffer.concat([sample.subarray(0, 5), gzipSync(Buffer.alloc(3e6, 1))])],
])("a %s file is named as such", (reason, bytes) => expect(() => openSavedRun(bytes, 1e6)).toThrow(reason));

test("no flipped bit changes what a saved run shows", () => {
  const shown = whole(openSavedRun(sample, 1e9).trace);
  let refused = 0;
  for (let bit = 0; bit < 8 * sample.length; bit += 13) {
    const flipped = Buffer.from(sample);
    flipped[bit >> 3] ^= 1 << (bit & 7);
    let trace = null;
    try {
      trace = openSavedRun(flipped, 1e9).trace;
    } catch (error) {
      expect(error.reason).toMatch(/^(damaged|foreign|newer|large)$/);
      refused++;
    }
    if (trace) expect(whole(trace)).toEqual(shown);
  }
  expect(refused).toBeGreaterThan(sample.length / 2);
});

test("a run saved in version 2 keeps its fold, and how it was compared", () => {
  const { trace, expected, rules } = openSavedRun(readFileSync("tests/samples/run-v2.gaam"), 1e9);
  expect([trace.printed(), expected, rules]).toEqual(["49.5\n", "49.5001\n", { tolerance: 0.001 }]);
  expect(runReport(trace, "en").folds).toEqual([{ step: 1, first: 1, last: 202 }]);
  expect(stepReport(trace, 1, "en").globals.total).toBe("4950");
});

test("a saved run keeps its right output", () => {
  const saved = readFileSync(new URL("samples/run-v1-expected.gaam", import.meta.url));
  const { trace, expected } = openSavedRun(saved, 1e9);
  expect([trace.printed(), expected]).toEqual(["total 60\n", "total 61\n"]);
});
