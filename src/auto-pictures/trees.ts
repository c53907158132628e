// Containers that stand for trees: a heap, a list of parents, a segment tree, a Fenwick tree, and links to children.
import { compose } from "../scene/arrange.ts";
import type { Scene } from "../scene/scene.ts";
import type { TraceSlot } from "../trace/slot.ts";
import { type Branch, nodeWidth } from "../views/branches.ts";
import { fenwick } from "../views/fenwick.ts";
import { forest } from "../views/forest.ts";
import { segments } from "../views/segments.ts";
import { lastTouched, type Profile, windowStart } from "./profile.ts";
import { itemsOf, type Scope } from "./scope.ts";
import type { Children, Link } from "./shapes/children.ts";
import { itemAt } from "./shapes/column.ts";
import { parentsIn, type Segments } from "./shapes/habits.ts";
import type { Surroundings, Tile } from "./tile.ts";
import { cellOf, labelOf, lookOf } from "./values.ts";

const MOST_IN_HEAP = 31;
const MOST_LEAVES = 16;

/** Centres each scene in room for the largest of `samples`. One that is larger still keeps its own size. */
export function steady(samples: readonly Scene[]): (scene: Scene) => Scene {
  const [width, height] = [
    Math.max(...samples.map((each) => each.width)),
    Math.max(...samples.map((each) => each.height)),
  ];
  return (scene) =>
    compose([
      [
        { width, height, marks: [] },
        { x: 0, y: 0 },
      ],
      [scene, { x: Math.max(0, width - scene.width) / 2, y: 0 }],
    ]);
}

function steadyTile({ candidate }: Profile, { scopeAt }: Surroundings, draw: (scope: Scope) => Scene): Tile {
  const centred = steady(candidate.samples.map(({ step }) => draw(scopeAt(step))));
  return (scope) => centred(draw(scope));
}

export function heapTile(profile: Profile, surroundings: Surroundings, root: number): Tile {
  const width = nodeWidth(profile.widest(MOST_IN_HEAP));
  return steadyTile(profile, surroundings, (scope) => {
    const slot = scope.find(profile.name);
    const items = slot ? itemsOf(slot, Math.min(MOST_IN_HEAP + root, profile.length)).slice(root) : [];
    const branch = (at: number): Branch | undefined => {
      const item = items[at];
      return (
        item && {
          id: `${at}`,
          ...cellOf(item),
          children: items[2 * at + 1] ? [branch(2 * at + 1), branch(2 * at + 2)] : [],
        }
      );
    };
    return forest(items.length > 0 ? [branch(0) as Branch] : [], width);
  });
}

export function forestTile(profile: Profile, surroundings: Surroundings): Tile {
  const { fullest, length } = profile;
  // A program that counts from 1 never looks at item 0.
  const reads = surroundings.usage.accessesOf(profile.objects).filter(({ isWrite }) => !isWrite);
  const usesZero = fullest.kind === "map" || reads.length === 0 || reads.some(({ key }) => key === 0);
  const width = nodeWidth(Math.max(2, ...[...parentsIn(fullest, length).keys()].map((name) => name.length)));
  return steadyTile(profile, surroundings, (scope) => {
    const slot = scope.find(profile.name);
    const vertices = [...(slot ? parentsIn(slot, length) : [])].filter(([name]) => usesZero || name !== "0");
    const drawn = new Set<string>();
    const branch = ([name, { slot: item }]: (typeof vertices)[number]): Branch => {
      drawn.add(name);
      const look = lookOf(item);
      const children = vertices.flatMap((child) =>
        child[1].parent === name && !drawn.has(child[0]) ? branch(child) : [],
      );
      return {
        id: name,
        text: name,
        look: look === "blank" ? "plain" : look,
        slot: item,
        edge: { text: "", look },
        children,
      };
    };
    const roots = vertices
      .filter(([, { parent }]) => parent === undefined || (parent === "0" && !usesZero))
      .map(branch);
    // Asked for by the reader, it may have a cycle, which is cut at its first vertex.
    return forest(
      [...roots, ...vertices.flatMap((vertex) => (drawn.has(vertex[0]) ? [] : branch(vertex)))],
      width,
    );
  });
}

export function childrenTile(profile: Profile, surroundings: Surroundings, children: Children): Tile {
  const isNumbered = profile.fullest.kind === "sequence";
  return steadyTile(profile, surroundings, (scope) => {
    const tree = children.in(scope);
    const branch = (node: number, link?: Link): Branch => {
      const [links, held] = [tree?.linksOf(node) ?? [], tree?.slotOf?.(node)];
      const look = link ? lookOf(link.slot) : "plain";
      return {
        id: `${node}`,
        text: held && !isNumbered ? labelOf(held) : isNumbered ? `${node}` : "",
        ...(held && isNumbered && { note: labelOf(held) }),
        look: look === "blank" ? "plain" : look,
        slot: link?.slot,
        edge: { text: link?.label ?? "", look },
        children: links.some(Boolean) ? links.map((each) => each && branch(each.child, each)) : [],
      };
    };
    return forest(
      (tree?.roots ?? []).map((root) => branch(root)),
      nodeWidth(2),
    );
  });
}

const itemCell = (item: TraceSlot | undefined) =>
  item ? cellOf(item) : ({ text: "", look: "blank" } as const);

/** Of a large one, the subtree that the run is in. */
export function segmentsTile(profile: Profile, surroundings: Surroundings, { root, ranges }: Segments): Tile {
  const characters = profile.widest(4 * MOST_LEAVES);
  const parentOf = (node: number) => (node - 1 + root) >> 1;
  const depthOf = (node: number) => Math.floor(Math.log2(node + 1 - root));
  const hidden = Math.max(0, depthOf(Math.max(...ranges.keys())) - Math.log2(MOST_LEAVES));
  return steadyTile(profile, surroundings, (scope) => {
    const slot = scope.find(profile.name);
    let top = hidden > 0 && slot ? (lastTouched(scope, slot.object) ?? root) : root;
    if (!ranges.has(top) || depthOf(top) <= Math.log2(MOST_LEAVES)) top = root;
    while (depthOf(top) > hidden) top = parentOf(top);
    return segments({
      top,
      characters,
      childrenOf: (node) =>
        depthOf(node) - depthOf(top) < Math.log2(MOST_LEAVES) && ranges.has(2 * node + 1 - root)
          ? [2 * node + 1 - root, 2 * node + 2 - root]
          : [],
      rangeOf: (node) => ranges.get(node),
      node: (node) => itemCell(itemAt(slot, node)),
    });
  });
}

export function fenwickTile(profile: Profile, start: number): Tile {
  const size = profile.length - start;
  const [count, characters] = [Math.min(MOST_LEAVES, size), profile.widest(100)];
  return (scope) => {
    const slot = scope.find(profile.name);
    const focus = slot && size > count ? (lastTouched(scope, slot.object) ?? 0) : 0;
    const first = 1 + windowStart(focus, count, size);
    return fenwick({ size, first, count, start, characters, cell: (index) => itemCell(itemAt(slot, index)) });
  };
}
