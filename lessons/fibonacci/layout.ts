// A call stands in the row of its argument, so that all the calls for one number are side by side.
import { type Point, textWidth } from "gaam";
import type { Call } from "./calls.ts";
import { F, type Input, leavesOf } from "./numbers.ts";

/** The largest `n` whose whole naive tree has room for every call. */
export const LARGEST_ROOMY = 7;

export const ROW = 38;
export const HEADER = 36;
const LEAF = 30;
const CROWDED_WIDTH = 420;

/** A call that the naive recursion makes, and the call that stands for it in this run, if any does. */
export interface Node extends Point {
  readonly k: number;
  readonly parent: Node | undefined;
  readonly call: Call | undefined;
  readonly hasRoom: boolean;
}

export const rowCount = ({ n }: Input): number => Math.max(n, 1) + 1;

export const rowY = (input: Input, k: number): number => HEADER + (rowCount(input) - k - 0.5) * ROW;

export const pillWidth = (text: string): number => Math.max(26, textWidth(text, 14) + 8);

/** The whole naive tree, with the run's calls laid over it. */
function wholeTree(input: Input, root: Call | undefined, left: number) {
  const leaves = Number(leavesOf(input.n));
  const pitch = input.n > LARGEST_ROOMY ? CROWDED_WIDTH / leaves : LEAF;
  const spanOf = (k: number) => Number(leavesOf(k)) * pitch;
  const centres = [pitch / 2, pitch / 2];
  for (let k = 2; k <= input.n; k++)
    centres.push(((centres[k - 1] as number) + spanOf(k - 1) + (centres[k - 2] as number)) / 2);
  const nodes: Node[] = [];
  function add(k: number, from: number, call: Call | undefined, parent?: Node): void {
    const hasRoom = spanOf(k) >= LEAF;
    const node = { k, x: from + (centres[k] as number), y: rowY(input, k), parent, call, hasRoom };
    nodes.push(node);
    if (k < 2) return;
    const childFor = (index: number) => call?.children.find((child) => child.k === index);
    add(k - 1, from, childFor(k - 1), node);
    add(k - 2, from + spanOf(k - 1), childFor(k - 2), node);
  }
  // In a crowded tree the running call is drawn whole, even at the very edge.
  const margin = pitch < LEAF ? LEAF / 2 : 0;
  add(input.n, left + margin, root);
  return { nodes, width: leaves * pitch + 2 * margin };
}

/** Only what a memo should call: a column of calls that work, and beside it those that look up. */
function spine(input: Input, root: Call | undefined, left: number) {
  const pitch = pillWidth(`${F(input.n)}`) + 40;
  const nodes: Node[] = [];
  let parent: Node | undefined;
  const nodeAt = (k: number, column: number, call: Call | undefined): Node => {
    const x = left + (column + 0.5) * pitch;
    return { k, x, y: rowY(input, k), parent, call, hasRoom: true };
  };
  for (let k = input.n; k >= 1; k--) {
    const childFor = (index: number) => parent?.call?.children.find((child) => child.k === index);
    const node = nodeAt(k, 0, parent ? childFor(k) : root);
    nodes.push(node, ...(parent ? [nodeAt(k - 1, 1, childFor(k - 1))] : []));
    parent = node;
  }
  return { nodes, width: 2 * pitch };
}

/** Parents come before their children. */
export function layOut(input: Input, root: Call | undefined, left: number): { nodes: Node[]; width: number } {
  if (input.n <= LARGEST_ROOMY || input.method === "naive") return wholeTree(input, root, left);
  return input.method === "memo" ? spine(input, root, left) : { nodes: [], width: 0 };
}
