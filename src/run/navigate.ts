import { countUpTo } from "../trace/column.ts";
import { TraceMoment } from "../trace/moment.ts";
import type { Trace } from "../trace/trace.ts";
import type { Run } from "./run.ts";

export type StepUnit = "line" | "over" | "out" | "event" | "key";
export type Direction = 1 | -1;

export type Move =
  | { readonly by: StepUnit; readonly direction: Direction; readonly trusting: boolean }
  /** To a line's next step in a direction or, if `eitherWay` and it has none, in the other. */
  | { readonly line: number; readonly direction: Direction; readonly eitherWay: boolean };

function neighbour(marked: readonly number[], step: number, direction: Direction): number {
  const found = direction > 0 ? marked[countUpTo(marked, step)] : marked[countUpTo(marked, step - 1) - 1];
  return found ?? direction * Number.POSITIVE_INFINITY;
}

/** The calls on the stack at a step that are not on it at `from`, outermost first. */
function callsEntered(trace: Trace, step: number, from: number): number[] {
  const { calls } = trace;
  const entered: number[] = [];
  for (let call = trace.steps.call.get(step); call >= 0; call = calls.parent.get(call)) {
    if (calls.firstStep.get(call) <= from && from <= trace.lastStepOf(call)) break;
    entered.push(call);
  }
  return entered.reverse();
}

function plainMove(run: Run, step: number, unit: StepUnit, direction: Direction): number {
  const { trace } = run;
  const beyond = (call: number) =>
    direction > 0 ? trace.lastStepOf(call) + 1 : trace.calls.firstStep.get(call) - 1;
  if (unit === "event" || unit === "key")
    return neighbour(unit === "key" ? run.keySteps : run.eventSteps, step, direction);
  if (unit === "out") return beyond(trace.steps.call.get(step));
  let next = step + direction;
  while (unit === "over" && next >= 1 && next <= trace.stepCount) {
    const [entered] = callsEntered(trace, next, step);
    if (entered === undefined) break;
    next = beyond(entered);
  }
  return next;
}

/** Whether the inductive hypothesis covers a call: the lesson's function, called by itself. */
export function isHypothesis({ trace, lesson }: Run, call: number): boolean {
  const parent = trace.calls.parent.get(call);
  const name = lesson?.induction?.function;
  return parent >= 0 && trace.functionOf(call).name === name && trace.functionOf(parent).name === name;
}

/** The outermost call covered by the hypothesis that ends at a step: the one to show as solved. */
export function solvedAt(run: Run, step: number): number | undefined {
  const { trace } = run;
  let solved: number | undefined;
  let call = trace.steps.call.get(step);
  for (; call >= 0 && trace.lastStepOf(call) === step; call = trace.calls.parent.get(call)) {
    if (isHypothesis(run, call)) solved = call;
  }
  return solved;
}

/** A trusted call has two steps, its first and its last. It is open only while the reader is between them. */
function trustingMove(run: Run, step: number, unit: StepUnit, direction: Direction): number {
  const { trace } = run;
  const target = Math.min(Math.max(plainMove(run, step, unit, direction), 1), trace.stepCount);
  let landing = target;
  for (let call = trace.steps.call.get(target); call >= 0; call = trace.calls.parent.get(call)) {
    const [first, last] = [trace.calls.firstStep.get(call), trace.lastStepOf(call)];
    if (!isHypothesis(run, call) || (first < step && step < last)) continue;
    if (direction > 0) landing = target === first ? first : last;
    else landing = step > last ? last : first;
  }
  return landing;
}

function lineStep(trace: Trace, step: number, line: number, direction: Direction): number | undefined {
  const statement = [...trace.lines.values()].find((facts) => facts.line <= line && line <= facts.lastLine);
  const wanted = statement?.line ?? line;
  for (let at = step + direction; at >= 1 && at <= trace.stepCount; at += direction) {
    if (trace.steps.line.get(at) === wanted) return at;
  }
  return undefined;
}

/** Where a move from a step ends; the same step if it has nowhere to go. */
export function destination(run: Run, step: number, move: Move): number {
  const { trace } = run;
  const { direction } = move;
  if ("line" in move) {
    const ahead = lineStep(trace, step, move.line, direction);
    return (
      ahead ?? (move.eitherWay ? lineStep(trace, step, move.line, -direction as Direction) : step) ?? step
    );
  }
  const target = (move.trusting ? trustingMove : plainMove)(run, step, move.by, direction);
  return Math.min(Math.max(target, 1), run.steps);
}

/** While the hypothesis is trusted, a call that has just been solved is the top of the stack. */
export const momentAt = (run: Run, step: number, trusting: boolean): TraceMoment =>
  new TraceMoment(run.trace, step, trusting ? solvedAt(run, step) : undefined);
