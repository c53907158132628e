// Trees that are kept as links to children: a trie, and a binary tree in `left[]` and `right[]`.
import type { TraceSlot } from "../../trace/slot.ts";
import type { Profile } from "../profile.ts";
import { itemsOf, type Scope } from "../scope.ts";
import type { Surroundings } from "../tile.ts";
import { labelOf } from "../values.ts";
import { type Column, itemAt } from "./column.ts";

const MOST_NODES = 80;
const LETTERS = 26;

export interface Link {
  readonly label: string;
  readonly slot: TraceSlot;
  /** A node's number or, for nested maps, its container. */
  readonly child: number;
}

interface Rooted {
  readonly roots: readonly number[];
  /** A gap keeps a lone child to its own side. */
  linksOf(node: number): (Link | undefined)[];
  /** What to show in it. */
  slotOf?(node: number): TraceSlot | undefined;
}

export interface Children {
  readonly view: "trie" | "nodes";
  /** The other containers that it is kept in. */
  readonly others: readonly Profile[];
  in(scope: Scope): Rooted | undefined;
}

/** Nodes that have links and no parent. Nothing if a node has two parents, or some are in a cycle. */
function rootsOf(count: number, linksOf: Rooted["linksOf"]): number[] | undefined {
  const nodes = Array.from({ length: count }, (_, node) => node);
  const childrenOf = (node: number) => linksOf(node).flatMap((link) => link?.child ?? []);
  const children = nodes.flatMap(childrenOf);
  const roots = nodes.filter((node) => !children.includes(node) && childrenOf(node).length > 0);
  const reached = new Set(roots);
  for (const node of reached) for (const child of childrenOf(node)) reached.add(child);
  return new Set(children).size === children.length && reached.size === roots.length + children.length
    ? roots
    : undefined;
}

/** Each node has a row of links, or a record with one, and a new node takes the next number. */
function asTable(profile: Profile, { scopeAt }: Surroundings): Children | undefined {
  const tableOf = (node: TraceSlot | undefined) =>
    node?.kind === "record" ? itemsOf(node).find(({ kind }) => /^(sequence|map)$/.test(kind)) : node;
  const tables = profile.items(MOST_NODES).map(tableOf);
  const width = tables[0]?.length ?? 0;
  const isRows = tables.every((table) => table?.kind === "sequence" && table.length === width && width >= 2);
  if (profile.length > MOST_NODES || !(isRows || tables.every((table) => table?.kind === "map")))
    return undefined;
  const treeIn = (scope: Scope): Rooted | undefined => {
    const slot = scope.find(profile.name);
    const linksOf = (node: number) =>
      (tableOf(itemAt(slot, node))?.entries(128) ?? []).flatMap(({ key, slot: link }): Link | [] => {
        const letter =
          width >= LETTERS && width <= 30
            ? String.fromCharCode(97 + Number(key))
            : width >= 128
              ? String.fromCharCode(Number(key))
              : `${key}`;
        return link.number > 0
          ? { label: typeof key === "object" ? labelOf(key) : letter, slot: link, child: link.number }
          : [];
      });
    const roots = slot && rootsOf(profile.length, linksOf);
    return roots && { roots: roots.length > 0 ? roots : [first], linksOf };
  };
  let first = 0;
  const whole = treeIn(scopeAt(profile.fullest.step));
  first = whole?.roots[0] ?? 0;
  const links = Array.from({ length: profile.length }, (_, node) =>
    (whole?.linksOf(node) ?? []).flatMap((link) => (link ? [[node, link.child] as const] : [])),
  ).flat();
  const isNumbered = links.every(([node, child]) => child > node && child <= first + links.length);
  const isSparse = !isRows || links.length < 0.7 * width * (links.length + 1);
  const wasBuilt = tables.some(
    (table) => table && itemsOf(table, 128).some(({ writtenAt }) => writtenAt !== undefined),
  );
  const isDeep = wasBuilt && links.some(([node]) => node !== first);
  const holds =
    whole?.roots.length === 1 &&
    first <= 1 &&
    isNumbered &&
    isSparse &&
    isDeep &&
    links.length >= 3 &&
    profile.looks.every(({ step }) => treeIn(scopeAt(step)));
  return holds ? { view: "trie", others: [], in: treeIn } : undefined;
}

/** A map from a letter to another such map. */
function asNested(profile: Profile, { profiles }: Surroundings): Children | undefined {
  const treeOf = (root: TraceSlot | undefined): Rooted | undefined => {
    if (root?.kind !== "map") return undefined;
    const links = new Map<number, Link[]>();
    const maps = [root];
    for (const map of maps) {
      if (links.has(map.object) || maps.length > MOST_NODES) return undefined;
      const entries = map
        .entries(MOST_NODES)
        .map(({ key, slot }) => ({ label: labelOf(key as TraceSlot), slot }));
      if (entries.some(({ label, slot }) => slot.kind === "map" && label.length !== 1)) return undefined;
      // A key that ends a word is shown as a leaf.
      links.set(
        map.object,
        entries.map((link) => ({
          ...link,
          child: link.slot.kind === "map" ? link.slot.object : -1 - link.slot.write,
        })),
      );
      maps.push(...entries.flatMap(({ slot }) => (slot.kind === "map" ? [slot] : [])));
    }
    const leaves = new Map(
      [...links.values()].flat().flatMap(({ child, slot }) => (child < 0 ? [[child, slot] as const] : [])),
    );
    return {
      roots: [root.object],
      linksOf: (node) => links.get(node) ?? [],
      slotOf: (node) => leaves.get(node),
    };
  };
  const isDeep = itemsOf(profile.fullest).some(
    (child) => child.kind === "map" && itemsOf(child).some(({ kind }) => kind === "map"),
  );
  if (!isDeep || !profile.candidate.samples.every(treeOf)) return undefined;
  // A variable that walks down it is no picture of its own.
  const whole = treeOf(profile.candidate.samples.at(-1));
  const maps = new Set(whole?.roots);
  for (const map of maps) for (const link of whole?.linksOf(map) ?? []) maps.add(link?.child ?? map);
  const others = profiles.filter(
    ({ objects }) => objects.size > 1 && [...objects].every((object) => maps.has(object)),
  );
  return { view: "trie", others, in: (scope) => treeOf(scope.find(profile.name)) };
}

function asBinary(
  left: Column,
  right: Column,
  { scopeAt, usage, columns }: Surroundings,
): Children | undefined {
  const count = Math.max(left.profile.length, right.profile.length);
  if (count > MOST_NODES) return undefined;
  const scope = scopeAt(Math.max(left.profile.fullest.step, right.profile.fullest.step));
  const numbers = [left, right].flatMap((column) =>
    Array.from({ length: count }, (_, node) => column.in(scope)(node)?.number ?? 0),
  );
  const none = numbers.includes(-1) ? -1 : 0;
  const isOwn = (column: Column) => column === left || column === right;
  const treeIn = (at: Scope): Rooted | undefined => {
    const sides = [left.in(at), right.in(at)];
    const linksOf = (node: number) =>
      sides
        .map((side) => side(node))
        .map((slot) => (slot && slot.number > none ? { label: "", slot, child: slot.number } : undefined));
    const roots = rootsOf(count, linksOf);
    return roots && { roots, linksOf, slotOf: keys?.in(at) };
  };
  const children = numbers.filter((number) => number > none);
  const last = Math.max(...children);
  const sized = columns.filter(
    (column) => !isOwn(column) && column.profile.length > last && column.profile.length <= count + 2,
  );
  const keys = sized.find(({ name }) => /key|val/i.test(name)) ?? (sized.length === 1 ? sized[0] : undefined);
  const isEach = [0, count].every((from) =>
    numbers.slice(from, from + count).some((number) => number > none),
  );
  if (
    !isEach ||
    children.length < 3 ||
    last > children.length + 1 ||
    numbers.some((number) => number < none) ||
    treeIn(scope)?.roots.length !== 1
  )
    return undefined;
  // The run must go down some link, and a rotation may leave it in pieces for a step.
  const reads = usage
    .accessesOf(new Set([...left.profile.objects, ...right.profile.objects]))
    .filter(({ isWrite }) => !isWrite);
  const isBuilt = children.every((child) =>
    [left, right].some((side) =>
      Array.from({ length: count }, (_, node) => side.in(scope)(node)).some(
        (link) =>
          link?.number === child && (link.writtenAt ?? 0) > link.trace.objects.step.get(link.owner) + 1,
      ),
    ),
  );
  const isWalked =
    (left.profile === right.profile && isBuilt) ||
    reads.some(({ code }, at) => code > none && reads[at + 1]?.key === code);
  return isWalked ? { view: "nodes", others: [right.profile], in: treeIn } : undefined;
}

export function childrenIn(profile: Profile, surroundings: Surroundings): Children | undefined {
  if (profile.fullest.kind === "map") return asNested(profile, surroundings);
  if (profile.fullest.kind !== "sequence") return undefined;
  const { columns } = surroundings;
  const table = asTable(profile, surroundings);
  if (table) return table;
  // The left is declared first.
  for (const [at, left] of columns.entries())
    for (const right of left.profile === profile ? columns.slice(at + 1) : []) {
      const isAlike =
        right.profile === profile ||
        (left.name === profile.name &&
          right.name === right.profile.name &&
          right.profile.fullest.length === profile.fullest.length);
      const found = isAlike && asBinary(left, right, surroundings);
      if (found) return found;
    }
  return undefined;
}
