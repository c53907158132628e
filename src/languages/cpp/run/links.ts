import type { LinkedType } from "../layout.ts";
import type { Memory } from "./memory.ts";

/** Past the last node. */
export const END = 0;
/** Deeper than any balanced tree that fits in memory. */
const DEEPEST = 128;

/** How libc++ chains the nodes of a container whose own bytes are at `header`. */
export interface Links {
  /** Where the number of nodes is, if it is kept. */
  readonly length?: number;
  first(memory: Memory, header: number): number;
  next(memory: Memory, header: number, node: number): number;
}

const [LEFT, RIGHT, PARENT] = [0, 4, 8];

function successor(memory: Memory, header: number, start: number): number {
  const follow = (node: number, link: number) => (memory.holds(node, 12) ? memory.word(node + link) : END);
  let node = follow(start, RIGHT);
  if (node !== END) {
    for (let depth = 0; depth < DEEPEST && follow(node, LEFT) !== END; depth++) node = follow(node, LEFT);
    return node;
  }
  node = start;
  for (let depth = 0; depth < DEEPEST && follow(follow(node, PARENT), LEFT) !== node; depth++)
    node = follow(node, PARENT);
  // The root is the left child of a node in the header.
  return follow(node, PARENT) === header + 4 ? END : follow(node, PARENT);
}

const afterInList = (memory: Memory, header: number, node: number) =>
  memory.word(node + 4) === header ? END : memory.word(node + 4);

export const LINKS: Readonly<Record<LinkedType["storage"], Links>> = {
  tree: { length: 8, first: (memory, header) => memory.word(header), next: successor },
  hash: {
    length: 12,
    first: (memory, header) => memory.word(header + 8),
    next: (memory, _, node) => memory.word(node),
  },
  forward: { first: (memory, header) => memory.word(header), next: (memory, _, node) => memory.word(node) },
  list: { length: 8, first: (memory, header) => afterInList(memory, header, header), next: afterInList },
};
