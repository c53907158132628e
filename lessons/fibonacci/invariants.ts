import { type Check, fail } from "gaam";
import { indexNow, isInMethod, timesAdded } from "./calls.ts";
import { F, type Input } from "./numbers.ts";

export const rightValue: Check<Input> = (now) => {
  const [k, value] = [indexNow(now), now.variable("value")];
  if (!(Number.isInteger(k) && k >= 0 && k <= now.input.n)) return fail("outside", { k: `${k}` });
  return value.integer !== F(k) && fail("wrongValue", { k, value: value.text, truth: F(k) }, value);
};

export const rightTable: Check<Input> = (now) => {
  for (const [k, cell] of now.variable("table").items().entries())
    if (k < now.input.n + 2 && cell.integer !== -1n && cell.integer !== F(k))
      return fail("wrongCell", { k, value: cell.text, truth: F(k) }, cell);
};

export const once: Check<Input> = (now) => {
  const [k, times] = [indexNow(now), timesAdded(now)];
  const most = now.frame("naive") && k >= 0 ? F(now.input.n - k + 1) : 1n;
  return isInMethod(now) && times > most && fail("again", { k: `${k}`, times, most }, now.variable("value"));
};
