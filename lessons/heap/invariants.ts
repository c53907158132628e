import { type Check, fail, type Now, sorted } from "gaam";
import { type Input, moverOf, parentOf } from "./state.ts";

/** Compares every item with all of its ancestors: the parents alone would not carry the proof. */
function disorder(now: Now<Input>, isExcused = (_upper: number, _lower: number) => false) {
  const heap = now.variable("heap");
  for (const [lower, below] of heap.items().entries())
    for (let upper = parentOf(lower); upper >= 0; upper = parentOf(upper)) {
      const above = heap.at(upper);
      if (!(above.number <= below.number || isExcused(upper, lower)))
        return fail("disorder", { upper, lower, above: above.text, below: below.text }, [above, below]);
    }
}

function miscount(now: Now<Input>, expected: readonly number[]) {
  const extra = now.variable("heap").items();
  for (const value of expected) {
    const place = extra.findIndex((cell) => cell.number === value);
    if (place < 0) return fail("lost", { value });
    extra.splice(place, 1);
  }
  return extra[0] && fail("extra", { value: extra[0].text }, extra[0]);
}

export const almostOrdered: Check<Input> = (now) => {
  const mover = moverOf(now);
  return mover && disorder(now, (upper, lower) => (mover.isRising ? lower : upper) === mover.cell);
};

export const afterPush: Check<Input> = (now) =>
  miscount(now, now.input.values.slice(0, now.calls("push").length)) ?? disorder(now);

export const afterPop: Check<Input> = (now) => {
  const [{ values, count }, pops, top] = [now.input, now.calls("pop").length, now.running("pop").result];
  if (pops > count) return fail("tooMany", { count });
  const [least = 0, ...rest] = sorted(values).slice(pops - 1);
  return top.number === least
    ? (miscount(now, rest) ?? disorder(now))
    : fail("notLeast", { top: top.text, least });
};
