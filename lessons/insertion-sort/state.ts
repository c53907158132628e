import type { Now } from "gaam";

export type Input = { values: readonly number[] };

/** The item of this pass, how many before it are larger, and so where it belongs. */
export function insertion(now: Now<Input>) {
  const [{ values }, i] = [now.input, now.number("i")];
  const item = values[i] ?? 0;
  const larger = values.slice(0, i).filter((value) => value > item).length;
  return { i, item, larger, to: i - larger };
}
