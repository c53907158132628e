import { type Check, fail, type Slot, upTo } from "gaam";
import { callsOf, type Input, lengthOf, pathOf } from "./calls.ts";

/** What is before a number's last `count` digits, and those digits. */
function cut(number: Slot, count: number): [bigint, bigint] {
  const digits = `${number.integer ?? 0}`.replace("-", "").padStart(count + 1, "0");
  return [BigInt(digits.slice(0, digits.length - count)), BigInt(digits.slice(digits.length - count))];
}

export const product: Check<Input> = (now) => {
  const call = now.running("karatsuba");
  const [x = 0n, y = 0n] = ["x", "y"].map((name) => call.argument(name).integer);
  const values = { x, y, given: call.result.text, truth: x * y };
  return call.result.integer !== values.truth && fail("wrongProduct", values, call.result);
};

export const crossed: Check<Input> = (now) => {
  const call = now.running("karatsuba");
  const [count, middle] = [Math.ceil(Math.min(16, call.values("n").n || 0) / 2), call.variable("middle")];
  const [[x1, x0], [y1, y0]] = [cut(call.argument("x"), count), cut(call.argument("y"), count)];
  const values = { x1, x0, y1, y0, given: middle.text, truth: x1 * y0 + x0 * y1 };
  return middle.integer !== values.truth && fail("wrongMiddle", values, middle);
};

/** For the returning call's own subtree, so that a slip shows long before the end. */
export const levels: Check<Input> = (now, spend) => {
  const [calls, path, length] = [[...callsOf(now)], pathOf(now), lengthOf(now.input)];
  spend(10 * calls.length);
  const [given, wanted] = [now.running("karatsuba").argument("n"), length / 2 ** path.length];
  if (given.number !== wanted)
    return fail("wrongLength", { level: path.length, given: given.text, wanted }, given);
  for (const below of upTo(Math.log2(wanted) + 1)) {
    const { length: count } = calls.filter(
      ([each]) => each.startsWith(path) && each.length === path.length + below,
    );
    if (count !== 3 ** below) return fail("wrongCalls", { below, count, truth: 3 ** below }, given);
  }
};
