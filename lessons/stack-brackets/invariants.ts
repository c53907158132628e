import { bracketed, type Check, fail, type Now, onWrite, type Spend, same } from "gaam";
import { type Input, isOpener, leftOver, PASS } from "./brackets.ts";

/** Of the prefix read so far. Its length is the count of passes, so that a listing which skips a bracket is caught. */
function unmatched(now: Now<Input>, spend: Spend): number[] {
  const { text } = now.input;
  spend(text.length ** 2);
  return leftOver(text, now.stepsOf(PASS).indexOf(now.step) + 1);
}

export const allClosed: Check<Input> = (now, spend) => {
  const stray = unmatched(now, spend).find((index) => !isOpener(now.input.text[index]));
  return stray !== undefined && fail("stray", { stray }, now.variable("i"));
};

/** A rejection ends the run, so it is judged as its pass begins, while there are still steps to watch. */
export const noFalseAlarm: Check<Input> = (now, spend) => {
  const [{ text }, i] = [now.input, now.number("i")];
  if (now.last.result.number !== i || now.stepsOf(onWrite("i")).at(-1) !== now.step) return false;
  spend(text.length ** 2);
  const canGoOn = leftOver(text, i + 1).every((index) => isOpener(text[index]));
  return canGoOn && fail("falseAlarm", { i }, now.variable("i"));
};

export const waiting: Check<Input> = (now, spend) => {
  const [stack, left] = [now.variable("stack"), unmatched(now, spend)];
  // Past a stray closer there is no right stack, and the other invariant says why.
  if (left.some((index) => !isOpener(now.input.text[index])) || same(stack.numbers(), left)) return false;
  const culprits = stack.items().filter((slot, at) => slot.number !== left[at]);
  return fail("wrongStack", { stack: stack.text, wanted: bracketed(left) }, culprits);
};
