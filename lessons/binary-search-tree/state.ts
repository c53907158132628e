import type { Moment, Now, Slot } from "gaam";

export type Input = { readonly changes: readonly number[]; readonly wanted: readonly number[] };

/** A node or a gap, with the link that holds it and the open range that its ancestors leave to it. */
export interface Place {
  readonly link: Slot;
  readonly key: number;
  readonly low: number;
  readonly high: number;
  /** None for a gap. */
  readonly children: readonly Place[];
}

export const isNode = ({ children }: Place): boolean => children.length > 0;

/** A node that is met again counts as a gap, so that an edited listing's cycle ends. */
export function treeOf(root: Slot): Place {
  const met: Slot[] = [];
  const read = (link: Slot, low: number, high: number): Place => {
    const key = link.at("key").number;
    if (Number.isNaN(key) || met.some((other) => other.equals(link)))
      return { link, key: 0, low, high, children: [] };
    met.push(link);
    const children = [read(link.at("left"), low, key), read(link.at("right"), key, high)];
    return { link, key, low, high, children };
  };
  return read(root, -Infinity, Infinity);
}

/** Nodes and gaps, from left to right. */
export function placesOf(place: Place): Place[] {
  const [left, right] = place.children;
  return left && right ? [...placesOf(left), place, ...placesOf(right)] : [place];
}

export const nodesOf = (place: Place): Place[] => placesOf(place).filter(isNode);
export const keysOf = (place: Place): number[] => nodesOf(place).map(({ key }) => key);
export const levelsOf = ({ children }: Place): number => Math.max(0, ...children.map((c) => 1 + levelsOf(c)));

/** The nodes that a search for a key compares it with, and the place where it ends. */
export function searchOf(tree: Place, key: number) {
  const path: Place[] = [];
  let end = tree;
  while (isNode(end)) {
    path.push(end);
    if (end.key === key) break;
    end = end.children[Number(key > end.key)] as Place;
  }
  return { path, end, keys: path.map((node) => node.key).join(", ") };
}

/** The keys whose latest change was an insertion, in order. */
export const setAfter = (changes: readonly number[]): number[] =>
  changes
    .filter((change, at) => change > 0 && !changes.slice(at + 1).some((next) => Math.abs(next) === change))
    .sort((a, b) => a - b);

/** The calls of `update` that the entry has made, one for each change. */
export const changesBy = (now: Moment) =>
  now.calls("update").filter(({ caller }) => caller?.name !== "update");

/** The latest change, and the search for its key in the tree as it was before. */
export function changeOf(now: Now<Input>) {
  const calls = changesBy(now);
  const change = now.input.changes[calls.length - 1] ?? 0;
  const [key, root] = [Math.abs(change), calls.at(-1)?.argument("node") ?? now.variable("root")];
  return { key, keep: change > 0, ...searchOf(treeOf(root), key) };
}

/** The node at which the listing stands, or the gap that it has fallen into. */
export function standingIn(tree: Place, now: Moment): Place | undefined {
  const frame = now.frame("update") ?? now.frame("contains");
  if (!frame) return undefined;
  const node = frame.variable("node");
  if (node.at("key").isSet) return nodesOf(tree).find(({ link }) => link.equals(node));
  const { end } = searchOf(tree, frame.variable("key").number);
  return isNode(end) ? undefined : end;
}

/** At the end of an insertion, its key's node. */
export function justInserted(tree: Place, now: Now<Input>): Place | undefined {
  if (!now.variable("root").justWritten) return undefined;
  const { key, keep } = changeOf(now);
  return keep ? nodesOf(tree).find((node) => node.key === key) : undefined;
}

const bound = (value: number) => `${value}`.replace("Infinity", "∞");
export const rangeOf = ({ low, high }: Place): string => `(${bound(low)}, ${bound(high)})`;
