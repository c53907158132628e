import { type Now, onCall, oncePerRun, onWrite } from "gaam";

export type Input = { readonly values: readonly number[] };

export const parentOf = (cell: number): number => Math.floor((cell - 1) / 2);

export const childrenOf = (cell: number, size: number): number[] =>
  [2 * cell + 1, 2 * cell + 2].filter((child) => child < size);

/** The step at which each round takes the root out. A swap of equal items may leave no write, so rounds are found by their sifts. */
const takesOf = oncePerRun((now: Now<Input>) =>
  now.stepsOf(onCall("sift_down")).flatMap((step) => {
    const then = now.asOf(step);
    const [size, root] = [then.frame("heapsort")?.variable("size"), then.variable("values").at(0)];
    if (!size?.isSet) return [];
    return root.isNewerThan(size) ? (root.writtenAt ?? step) : step;
  }),
);

/** The heap ends before `size`, and each cell from `top` on has had its turn in the build. */
export function heapOf(now: Now<Input>) {
  const [{ length }, round] = [now.input.values, takesOf(now).filter((step) => step <= now.step).length];
  const latest = now.calls("sift_down").at(-1)?.argument("i").number ?? Math.floor(length / 2);
  return { round, size: Math.max(0, length - round), top: round > 0 ? 0 : latest };
}

/** The cell of the item that is sinking, if there is one. */
export function moverOf(now: Now<Input>): number | undefined {
  const call = now.frame("sift_down");
  if (!call) return takesOf(now).includes(now.step) ? 0 : undefined;
  // `i` follows the item one step after the swap.
  const child = call.variable("child").number;
  return call.variable("values").at(child).justWritten ? child : call.variable("i").number;
}

/** The sinking item in a cell, and its larger child, if it has one. */
export function sinkerOf(now: Now<Input>, values: readonly number[], cell: number) {
  const children = childrenOf(cell, heapOf(now).size);
  const rival = Math.max(...children.map((child) => values[child] ?? 0));
  return { cell, children, value: values[cell] ?? 0, rival };
}

/** The swaps made between two steps. */
export const sinksBetween = (now: Now<Input>, from: number, to: number): number[] =>
  now
    .stepsOf(onWrite("i"))
    .filter((step) => from < step && step <= to && now.asOf(step).frame("sift_down")?.calledAt !== step);
