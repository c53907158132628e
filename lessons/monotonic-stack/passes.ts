import { type Moment, type Now, onPassEnd } from "gaam";

export type Input = { values: readonly number[] };

export const [pushed, popped] = [onPassEnd("nearest_smaller", 1), onPassEnd("nearest_smaller", 2)];

export const passesDone = (now: Now<Input>): number => now.stepsSoFar(pushed).length;

/** Each item's answer, by looking at all that is before it. */
export const directAnswers = (values: readonly number[]): number[] =>
  values.map((value, i) => values.slice(0, i).findLastIndex((earlier) => earlier < value));

/** The item that is being dealt with, the step that took it up, and the stack as it was then. */
export function passOf(now: Now<Input>) {
  const i = now.variable("i");
  const from = i.writtenAt ?? now.step;
  return {
    i: i.number,
    value: now.input.values[i.number] ?? 0,
    from,
    found: now.asOf(from).numbers("stack"),
  };
}

/** The pop that has just happened. */
export function popOf(now: Now<Input>) {
  const { i, value, found } = passOf(now);
  const { length } = now.variable("stack");
  const index = found[length] ?? 0;
  return { i, value, index, top: now.input.values[index] ?? 0, count: found.length - length };
}

/** What this pass finds, read at its end. */
export function answerOf(now: Now<Input>, end: Moment = now) {
  const { i, value, found } = passOf(now);
  const index = end.variable("nearest").at(i).number;
  const pops = found.length + 1 - end.variable("stack").length;
  return { i, value, index, pops, smaller: now.input.values[index] ?? 0 };
}
