import { Ending, isStructural, objectOf } from "../trace/format.ts";
import { TraceSlot } from "../trace/slot.ts";
import type { Trace } from "../trace/trace.ts";
import type { Trigger } from "./triggers.ts";

/** Where a trigger fired. `call` is the frame that it is about, which may not be the innermost. */
export interface Firing {
  readonly step: number;
  readonly call: number;
  readonly cell: readonly number[];
}

const DEEPEST_TABLE = 4;

const firing = (
  trace: Trace,
  step: number,
  call = trace.steps.call.get(step),
  cell: number[] = [],
): Firing => ({
  step,
  call,
  cell,
});

function callsOf(trace: Trace, name: string): number[] {
  const calls: number[] = [];
  for (let call = 0; call < trace.callCount; call++) {
    if (trace.functionOf(call).name === name && trace.calls.ending.get(call) !== Ending.Cached)
      calls.push(call);
  }
  return calls;
}

function passEnds(trace: Trace, name: string, loop: number): Firing[] {
  const found: Firing[] = [];
  const inPass = new Set<number>();
  for (let step = 1; step <= trace.stepCount; step++) {
    const call = trace.steps.call.get(step);
    const type = trace.functionOf(call);
    const [header, lastLine] = (type.name === name && type.loops[loop - 1]) || [];
    if (header === undefined || lastLine === undefined) continue;
    const line = trace.steps.line.get(step);
    const isOutside = trace.kindOf(step) === "line" && (line <= header || line > lastLine);
    if (isOutside && inPass.delete(call)) found.push(firing(trace, step - 1, call));
    if (line === header && trace.heldAt(step)) inPass.add(call);
  }
  // A pass that returns ends with its call.
  for (const call of inPass) {
    if (trace.calls.ending.get(call) === Ending.Returned)
      found.push(firing(trace, trace.lastStepOf(call), call));
  }
  return found;
}

function writesTo(trace: Trace, variable: string): Firing[] {
  const { writes } = trace;
  const found: Firing[] = [];
  /** The indexes that lead to each of the variable's lists. */
  const paths = new Map<number, number[]>();
  const adopt = (slot: TraceSlot, path: number[]) => {
    if (slot.kind !== "sequence" || paths.has(slot.object) || path.length >= DEEPEST_TABLE) return;
    paths.set(slot.object, path);
    for (const [index, item] of slot.items().entries()) adopt(item, [...path, index]);
  };
  for (let step = 0; step <= trace.stepCount; step++) {
    const end = trace.writesBy(step);
    for (let write = trace.steps.firstWrite.get(step); write < end; write++) {
      const [owner, key] = [writes.object.get(write), writes.keyOf(write)];
      const isVariable = trace.typeOf(owner).kind === "frame" && trace.fieldsOf(owner)[key] === variable;
      const path = isVariable ? [] : isStructural(key) ? undefined : paths.get(owner);
      if (!path) continue;
      const cell = isVariable ? path : [...path, key - trace.startAt(owner, step)];
      const code = writes.value.get(write);
      if (objectOf(code) >= 0)
        adopt(
          isVariable ? TraceSlot.variable(trace, step, owner, key) : TraceSlot.holding(trace, step, code),
          cell,
        );
      const isOriginal = isVariable ? trace.kindOf(step) === "call" : trace.objects.step.get(owner) === step;
      // A variable that is only declared has not been assigned.
      const isAssigned = !trace.isQuiet(write) && trace.constantOf(code)?.[0] !== "unset";
      if (step > 0 && !isOriginal && isAssigned) found.push(firing(trace, step, undefined, cell));
    }
  }
  return found;
}

/** Drops each write that its call goes on to amend. A variable's value is whole once a loop goes round; a cell's is not. */
function lastWrites(trace: Trace, writes: readonly Firing[]): Firing[] {
  const kept = new Set(writes);
  const latest = new Map<number, Firing>();
  let step = 1;
  for (const write of writes) {
    for (; step <= write.step; step++) {
      const call = trace.steps.call.get(step);
      if (latest.get(call)?.cell.length !== 0) continue;
      const line = trace.steps.line.get(step);
      if (trace.functionOf(call).loops.some(([header]) => header === line)) latest.delete(call);
    }
    const before = latest.get(write.call);
    if (before && `${before.cell}` === `${write.cell}`) kept.delete(before);
    latest.set(write.call, write);
  }
  return [...kept];
}

function unsorted(trace: Trace, trigger: Trigger): Firing[] {
  const { calls } = trace;
  switch (trigger.on) {
    case "call":
      return callsOf(trace, trigger.function)
        .filter((call) => calls.origin.get(call) === call)
        .map((call) => firing(trace, calls.firstStep.get(call)));
    case "lastStep":
      return callsOf(trace, trigger.function)
        .filter((call) => calls.ending.get(call) === Ending.Returned)
        .map((call) => firing(trace, trace.lastStepOf(call), call));
    case "passEnd":
      return passEnds(trace, trigger.function, trigger.loop);
    case "write":
      return writesTo(trace, trigger.variable);
    case "computed":
      return lastWrites(trace, writesTo(trace, trigger.variable));
    case "finish":
      return trace.outcome.status === "finished" && trace.stepCount > 0
        ? [firing(trace, trace.stepCount)]
        : [];
  }
}

/** In the order in which they happened. */
export function firingsOf(trace: Trace, trigger: Trigger): Firing[] {
  return unsorted(trace, trigger).sort((a, b) => a.step - b.step || b.call - a.call);
}
