import { type Check, fail, type Now } from "gaam";
import { type Input, isAnswered, isSolution, type Pair, pathOf, solutions } from "./pairs.ts";

const itemsAt = (now: Now<Input>, indexes: number[]) =>
  indexes.map((index) => now.variable("values").at(index));

function blame(now: Now<Input>, key: string, { left, right }: Pair) {
  const { values, target } = now.input;
  const [small = 0, large = 0] = [values[left], values[right]];
  return fail(key, { left, right, small, large, target }, itemsAt(now, [left, right]));
}

export const nothingLost: Check<Input> = (now, spend) => {
  spend(now.input.values.length ** 2);
  const { left, right } = now.values("left", "right");
  const lost = solutions(now.input).find((pair) => pair.left < left || pair.right > right);
  return lost && blame(now, "lost", lost);
};

export const twoItems: Check<Input> = (now) => {
  const { left, right, total } = now.variables("left", "right", "total");
  const [small, large] = [now.input.values[left.number], now.input.values[right.number]];
  if (small === undefined || large === undefined || left.number > right.number)
    return fail("astray", { left: left.text, right: right.text });
  if (left.number === right.number) return blame(now, "itself", now.values("left", "right"));
  const sum = small + large;
  return total.number !== sum && fail("wrongSum", { total: total.text, small, large, sum }, total);
};

export const progress: Check<Input> = (now, spend) => {
  const [before = 0, after = before] = pathOf(now, 2).map(({ left, right }) => right - left + 1);
  if (!isAnswered(now)) return after !== before - 1 && fail("notOne", { before, after });
  spend(now.input.values.length ** 2);
  const [answer, facts] = [
    now.numbers("answer"),
    { answer: now.variable("answer").text, target: now.input.target },
  ];
  return !isSolution(now.input, answer) && fail("notPair", facts, itemsAt(now, answer));
};

export const exhausted: Check<Input> = (now) => {
  const [missed] = now.result.length > 0 ? [] : solutions(now.input);
  return missed && blame(now, "gaveUp", missed);
};
