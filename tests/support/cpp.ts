import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { recordProgram } from "../../src/languages/node.ts";
import { TraceMoment } from "../../src/trace/moment.ts";

const probe = readFileSync(new URL("probe.h", import.meta.url), "utf8");
const SHOWN = /#([\w.]+)=(.*)\n/g;

/** Under another file's name, the probe is library code and makes no steps. */
export function withProbe(source) {
  const head = `#line 1 "probe.h"\n${probe}`;
  return `${head}#line ${head.split("\n").length + 1} "listing.cpp"\n${source}`;
}

/** The probe cannot know a struct's name or those of its fields. */
const withoutNames = (text) =>
  text.replace(/"[^"]*"|\w+(?=\()|\w+=/g, (part) => (part[0] === '"' ? part : ""));

/** Records a program, and compares each variable that it shows with the trace at that step. */
export async function expectShown(source, stdin = "", from = undefined) {
  const limits = { outputBytes: 1e8 };
  const { trace } = await recordProgram(
    { language: "cpp", source: withProbe(source), stdin, from },
    { limits },
  );
  expect(trace.outcome).toEqual({ status: "finished" });
  let shown = 0;
  for (let piece = 0; piece < trace.output.step.length; piece++) {
    const step = trace.output.step.get(piece);
    if (trace.folds.has(step)) continue;
    for (const [, path, text] of trace.constantOf(trace.output.text.get(piece))[1].matchAll(SHOWN)) {
      const [name, ...fields] = path.split(".");
      const decoded = new TraceMoment(trace, step).top.variable(name).at(...fields).text;
      expect(withoutNames(decoded), `${path} at step ${step}`).toBe(text);
      shown++;
    }
  }
  expect(shown).toBeGreaterThan(0);
  return { trace, printed: trace.printed().replace(SHOWN, "") };
}
