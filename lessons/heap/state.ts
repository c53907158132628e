import type { Moment } from "gaam";

export type Input = { readonly values: readonly number[]; readonly count: number };

export const parentOf = (cell: number): number => Math.floor((cell - 1) / 2);

/** The item that a push or a pop is moving. */
export interface Mover {
  readonly isRising: boolean;
  readonly cell: number;
  /** The cell that a swap at this very step took it from. */
  readonly from: number | undefined;
  readonly isAtRest: boolean;
}

export function moverOf(now: Moment): Mover | undefined {
  const frame = now.frame("push") ?? now.frame("pop");
  if (!frame) return undefined;
  const [isRising, heap, i] = [frame.name === "push", now.variable("heap"), frame.variable("i")];
  const mover = { isRising, from: undefined, isAtRest: frame.returnedAt !== undefined };
  if (!i.isSet) {
    const cell = isRising ? heap.length - 1 : 0;
    return heap.at(cell).isNewerThan(frame.calledAt) ? { ...mover, cell } : undefined;
  }
  // `i` follows the item one step after the swap.
  const partner = frame.variable(isRising ? "parent" : "child").number;
  return heap.at(partner).justWritten
    ? { ...mover, cell: partner, from: i.number }
    : { ...mover, cell: i.number };
}

/** The cells that an item has still to be compared with. */
export function rivalsOf({ isRising, cell }: Pick<Mover, "isRising" | "cell">, size: number): number[] {
  const rivals = isRising ? [parentOf(cell)] : [2 * cell + 1, 2 * cell + 2];
  return cell >= 0 && cell < size ? rivals.filter((rival) => rival >= 0 && rival < size) : [];
}

/** From this cell on, a push is foretold as a whole, and not swap by swap. */
export const FIRST_FORETOLD = 6;

/** For the item that has just been appended: the items on its way to the root, and how many of them are larger. */
export function climbOf(now: Moment) {
  const [heap, above] = [now.numbers("heap"), [] as number[]];
  const [cell, value] = [heap.length - 1, heap.at(-1) ?? 0];
  for (let upper = parentOf(cell); upper >= 0; upper = parentOf(upper)) above.push(heap[upper] ?? 0);
  return { cell, value, above: above.join(", "), count: above.filter((other) => other > value).length };
}
