import { type Now, oncePerRun, onPassEnd, upTo } from "gaam";

export type Input = { values: readonly number[] };

export const measured = onPassEnd("longest_distinct", 1);

export const passesDone = (now: Now<Input>): number => now.stepsSoFar(measured).length;

/** The earliest start of a stretch with no repeat that ends at `right`, by trying each. */
export const earliestStart = (values: readonly number[], right: number): number =>
  upTo(right + 1).find((start) => new Set(values.slice(start, right + 1)).size === right + 1 - start) ?? 0;

export const longestIn = (values: readonly number[]): number =>
  Math.max(0, ...values.map((_, right) => right + 1 - earliestStart(values, right)));

/** The window that each pass of the run ended with. */
export const windowsOf = oncePerRun((now: Now<Input>) =>
  now
    .stepsOf(measured)
    .slice(0, now.input.values.length)
    .map((step) => ({ step, ...now.asOf(step).values("left", "right") })),
);

/** The step at which the pass under way read its item. */
export const passStart = (now: Now<Input>): number => now.variable("value").writtenAt ?? now.step;

/** The pass under way. `seen` is −1 for a new value, and `was` is where the window started before. */
export function passOf(now: Now<Input>) {
  const { left, right, value, best } = now.values("left", "right", "value", "best");
  const then = now.asOf(passStart(now));
  const seen = Number(then.variable("last").at(value).integer ?? -1);
  const [was, record] = [then.number("left"), then.number("best")];
  return { left, right, value, best, seen, was, record, length: right - left + 1 };
}
