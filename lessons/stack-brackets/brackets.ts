import { type Now, oncePerRun, onPassEnd, upTo } from "gaam";

export type Input = { text: string };

export const PAIRS = ["()", "[]", "{}"];

export const isOpener = (bracket: string | undefined): boolean => PAIRS.some((pair) => pair[0] === bracket);

/** The indexes that are left of a prefix, once neighbours that make a pair have been erased for as long as there are any. */
export function leftOver(text: string, length: number): number[] {
  const left = upTo(length);
  const pairAt = () =>
    left.findIndex((index, at) => PAIRS.includes(`${text[index]}${text[left[at + 1] ?? -1]}`));
  for (let at = pairAt(); at >= 0; at = pairAt()) left.splice(at, 2);
  return left;
}

/** The right answer, by erasing. */
export function errorIn(text: string): number {
  const left = leftOver(text, text.length);
  return left.find((index) => !isOpener(text[index])) ?? (left.length > 0 ? text.length : -1);
}

export const PASS = onPassEnd("first_error", 1);

/** Each pass of the run: its bracket, the stack that it found and left, and the opener that it popped, if any. */
export const passesOf = oncePerRun((now: Now<Input>) => {
  const steps = now.stepsOf(PASS);
  const stacks = steps.map((step) => now.asOf(step).numbers("stack"));
  return steps.map((step, at) => {
    const [before = [], after = []] = [stacks[at - 1], stacks[at]];
    return { step, i: now.asOf(step).number("i"), before, after, popped: before[after.length] };
  });
});

export const passAt = (now: Now<Input>) => passesOf(now).find(({ step }) => step === now.step);

export const depthOf = (now: Now<Input>): number =>
  Math.max(0, ...passesOf(now).map(({ after }) => after.length));

/** How a finished run ended, and what there is to tell of it. */
export function endingOf(now: Now<Input>) {
  const [i, stack] = [now.result.number, now.numbers("stack")];
  const values = { i, top: stack.at(-1) ?? 0, count: stack.length };
  if (i < 0) return { key: "balanced", values };
  if (i === now.input.text.length) return { key: "unclosed", values };
  return { key: stack.length > 0 ? "wrongKind" : "unopened", values };
}
