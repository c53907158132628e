// Records a program while a probe describes its live state at every step, then compares that with
// the state replayed from the finished trace.
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";
import { Interpreter } from "../../src/languages/python/interpreter.ts";
import { TraceBuilder } from "../../src/trace/builder.ts";
import { UNSET } from "../../src/trace/format.ts";
import { TraceMoment } from "../../src/trace/moment.ts";
import { TraceSlot } from "../../src/trace/slot.ts";
import { pythonHere } from "./python.ts";

const python = await pythonHere({ "probe.py": readFileSync(new URL("probe.py", import.meta.url), "utf8") });
const probe = (name, argument) => python.text(python.call("probe", name, argument));
// Imported now, it is there in every run.
probe("snapshot");
const interpreter = new Interpreter(python);

function describe(slot, seen) {
  if (slot.kind === "other") return "?";
  if (slot.object < 0) return slot.text;
  if (seen.has(slot.object)) return seen.get(slot.object);
  seen.set(slot.object, seen.size);
  const entries = slot.entries();
  if (slot.kind === "map") {
    return { map: entries.map((entry) => [describe(entry.key, seen), describe(entry.slot, seen)]) };
  }
  if (slot.kind === "record") {
    const rank = ({ key }) => (key === "[…]" ? "~" : key);
    entries.sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
    return { record: entries.map((entry) => [entry.key, describe(entry.slot, seen)]) };
  }
  const items = entries.map((entry) => describe(entry.slot, seen));
  return slot.kind === "set" ? { set: items.length <= 64 ? items : items.sort() } : items;
}

function replayed(trace, step, call) {
  const frames = [...new TraceMoment(trace, Math.max(step, call.step), call.id).stack()];
  const scopes = frames.filter((frame) => !frame.isScript).map((frame) => [frame.name, frame.object]);
  return [...scopes, ["<globals>", 0]].map(([name, object]) => {
    const seen = new Map();
    const variables = trace
      .fieldsOf(object)
      .map((field, key) => [field, new TraceSlot(trace, step, object, key)])
      .filter(([field, slot]) => slot.code !== UNSET && !field.startsWith("__"))
      .sort(([a], [b]) => (a < b ? -1 : 1));
    return [name, Object.fromEntries(variables.map(([field, slot]) => [field, describe(slot, seen)]))];
  });
}

export function recordHere(program, onChunk = () => {}, eagerFrom = Number.POSITIVE_INFINITY) {
  const builder = new TraceBuilder(program, { steps: 1e7, traceBytes: 1e9, outputBytes: 1e6 });
  builder.trace.outcome = interpreter.run({ program, eagerFrom }, (chunk) => {
    builder.add(chunk);
    if (!builder.fold) onChunk(builder.trace, chunk);
  });
  interpreter.tidy();
  return builder.trace;
}

/** `excuse` names lines during whose callbacks the trace differs from the live state on purpose. */
export function expectFaithful(program, { excuse = () => false } = {}) {
  const observed = [];
  let steps = 0;
  const trace = recordHere(
    { language: "python", ...program },
    (partial, chunk) => {
      const isLine = partial.stepCount > steps && partial.kindOf(partial.stepCount) === "line";
      steps = partial.stepCount;
      // Output is sent from the middle of a step; every other chunk ends one.
      if (steps === 0 || chunk.ops.at(-2) === -10 || chunk.stderr) return;
      const live = probe("snapshot");
      if (live !== "null") observed.push({ live, step: isLine ? steps - 1 : steps, at: steps });
    },
    0,
  );
  // A comprehension's variables are in its function's frame while it calls out, but are not shown.
  const borrowed = JSON.parse(probe("comprehension_names", program.source));
  const covered = new Set();
  for (const { live, step, at } of observed) {
    const expected = JSON.parse(live);
    let call = trace.steps.call.get(at);
    const depth = () => [...new TraceMoment(trace, at, call).stack()].filter((f) => !f.isScript).length;
    // A silent return leaves the last step inside a call that has ended.
    while (depth() > expected.length - 1) call = trace.calls.parent.get(call);
    const actual = replayed(trace, step, { id: call, step: at });
    covered.add(step);
    if (excuse(new TraceMoment(trace, at))) continue;
    for (const scopes of [actual, expected]) {
      for (const [, variables] of scopes.slice(1, -1)) for (const name of borrowed) delete variables[name];
    }
    if (!isDeepStrictEqual(actual, expected)) {
      expect(actual, `step ${step}, line ${trace.steps.line.get(step)}\n${program.source}`).toEqual(expected);
    }
  }
  // A step that ends in a call is checked with that call, whose own step changes nothing else.
  for (let step = 1; step <= trace.stepCount; step++) {
    const endsInCall = step < trace.stepCount && trace.kindOf(step + 1) === "call";
    const isLast = step === trace.stepCount;
    if (!covered.has(step) && !endsInCall && !isLast) expect.fail(`step ${step} was never compared`);
  }
  return trace;
}
