import { type Frame, type Now, onPassEnd } from "gaam";

export type Input = { readonly values: readonly number[]; readonly seed: number };

export const PASS = onPassEnd("partition", 1);

/** A call's range, and its items as they were when it was called. */
export function rangeOf(call: Frame) {
  const { low, high } = call.values("low", "high");
  const items = call.argument("values").numbers().slice(Math.max(0, low), Math.max(0, high));
  return { low, high, items, last: high - 1, size: items.length };
}

/** The borders of a partition's zones: as it returned them, as they are now, or as they are about to be set. */
export function zonesOf(call: Frame) {
  const { low, high, pivot } = call.values("low", "high", "pivot");
  const [less = low, more = high] = call.result.numbers();
  if (call.returnedAt) return { low, high, pivot, less, i: more, more };
  const or = (name: string, initial: number) => Number(call.variable(name).integer ?? initial);
  return { low, high, pivot, less: or("less", low), i: or("i", low), more: or("more", high) };
}

/** The pass that has just ended: the step that it started from, the item that it examined, and where that went. */
export function moveOf(now: Now<Input>) {
  const call = now.running("partition");
  const from = Math.max(call.calledAt, now.stepsOf(PASS).findLast((step) => step < now.step) ?? 0);
  const start = now.asOf(from).running("partition");
  const [before, after] = [zonesOf(start), zonesOf(call)];
  const item = start.variable("values").at(before.i).number;
  const zone = after.less > before.less ? "smaller" : after.more < before.more ? "larger" : "equal";
  const place = { smaller: before.less, equal: before.i, larger: after.more }[zone];
  const other = start.variable("values").at(place).number;
  const told = { item, other, place, index: before.i, pivot: before.pivot };
  return { from, before, after, zone, told } as const;
}

/** The pivot that has just been drawn, and where sorted order puts it. */
export function pivotOf(now: Now<Input>) {
  const [{ low, last, size, items }, pivot] = [rangeOf(now.running("quicksort")), now.number("pivot")];
  const smaller = items.filter((item) => item < pivot).length;
  const copies = items.filter((item) => item === pivot).length;
  return { low, last, size, pivot, smaller, copies, place: low + smaller };
}
