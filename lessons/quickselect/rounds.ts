import { type Frame, type Moment, onLastStep } from "gaam";

export type Input = { readonly values: readonly number[]; readonly k: number; readonly seed: number };

export const SPLIT = onLastStep("partition");

/** The range and the rank that `quickselect` has now, or is about to start with. */
export function searchOf(now: Moment) {
  const call = now.running("quickselect");
  const values = call.variable("values");
  const or = (name: string, initial: number) => Number(call.variable(name).integer ?? initial);
  const [low, high] = [or("low", 0), or("high", values.length)];
  const items = values.numbers().slice(Math.max(0, low), Math.max(0, high));
  return { low, high, items, size: items.length, k: or("k", 0) };
}

/** The borders of a partition's zones: as it returned them, as they are now, or as they are about to be set. */
export function zonesOf(call: Frame) {
  const { low, high, pivot } = call.values("low", "high", "pivot");
  const [less = low, more = high] = call.result.numbers();
  if (call.returnedAt) return { low, high, pivot, less, i: more, more };
  const or = (name: string, initial: number) => Number(call.variable(name).integer ?? initial);
  return { low, high, pivot, less: or("less", low), i: or("i", low), more: or("more", high) };
}

/** The latest round that has reached its partition: the rank that it began with, and its zones' sizes. */
export function roundOf(now: Moment, call = now.calls("partition").at(-1)) {
  if (!call) throw new Error("no round has begun");
  const [{ low, less, more, high, pivot }, { k }] = [zonesOf(call), searchOf(now.asOf(call.calledAt))];
  const [smaller, equal, larger] = [less - low, more - less, high - more];
  const [zone, atMost] = [k <= smaller ? "smaller" : k > more - low ? "larger" : "equal", more - low];
  return { k, pivot, smaller, equal, larger, atMost, zone, size: high - low };
}
