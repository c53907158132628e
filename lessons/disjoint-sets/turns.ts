import { type Now, onWrite, type Slot } from "gaam";
import type { Input } from "./groups.ts";

export const eachStart = onWrite("kind");

/** The items from one up to its root. If `parent` is broken it stops short of one. */
export function climb(parent: Slot, item: number): number[] {
  const way = [item];
  for (let up = parent.at(item).number; parent.at(up).isSet && !way.includes(up); up = parent.at(up).number)
    way.push(up);
  return way;
}

export const rootOf = (parent: Slot, item: number): number => climb(parent, item).at(-1) as number;

/** The latest operation to begin, whose `index` is −1 before the first, and the forest as it was then. */
export function turnOf(now: Now<Input>) {
  const starts = now.stepsSoFar(eachStart);
  const [index, start = now.step] = [starts.length - 1, starts.at(-1)];
  const [kind, u = 0, v = 0] = now.input.operations[index] ?? [];
  const { parent, sizes } = now.asOf(start).variables("parent", "sizes");
  return { index, start, kind, u, v, a: rootOf(parent, u), b: rootOf(parent, v), parent, sizes };
}

/** For an operation that has just merged two trees: which root went under which. */
export function linkOf(now: Now<Input>) {
  const { u, v, a, b, sizes } = turnOf(now);
  const top = rootOf(now.variable("parent"), u);
  const hung = top === a ? b : a;
  const [small, large] = [sizes.at(hung).number, sizes.at(top).number];
  return { u, v, top, hung, small, large, size: small + large };
}

/** For a write to `parent`: the item, its old parent and its new one. */
export function moveOf(now: Now<Input>) {
  const [x = 0] = now.cell;
  const slot = now.variable("parent").at(x);
  return { x, old: slot.before.number, root: slot.number };
}
