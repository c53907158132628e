// Arrays that stand for trees: a heap, and a list of parents.
import { compose } from "../scene/arrange.ts";
import type { Scene } from "../scene/scene.ts";
import type { TraceSlot } from "../trace/slot.ts";
import { type Branch, forest, nodeWidth } from "../views/forest.ts";
import type { Profile } from "./profile.ts";
import { itemsOf } from "./scope.ts";
import type { Tile } from "./tile.ts";
import { cellOf, lookOf } from "./values.ts";

const MOST_IN_HEAP = 31;
export const MOST_IN_FOREST = 48;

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

export function heapTile(profile: Profile): Tile {
  const width = nodeWidth(profile.widest(MOST_IN_HEAP));
  const draw = (slot: TraceSlot | undefined) => {
    const items = slot ? itemsOf(slot, Math.min(MOST_IN_HEAP, profile.length)) : [];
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
  };
  const centred = steady(profile.looks.map(draw));
  return (scope) => centred(draw(scope.find(profile.name)));
}

/** An item that names itself, or no index at all, is a root. So is the first of a cycle. */
export function forestTile(profile: Profile): Tile {
  const draw = (slot: TraceSlot | undefined) => {
    const parents = slot ? itemsOf(slot, profile.length) : [];
    const drawn = new Set<number>();
    const branch = (at: number): Branch => {
      drawn.add(at);
      const look = lookOf(parents[at] as TraceSlot);
      const children = parents.flatMap(({ number }, child) =>
        number === at && !drawn.has(child) ? [branch(child)] : [],
      );
      return {
        id: `${at}`,
        text: `${at}`,
        look: look === "blank" ? "plain" : look,
        edge: { text: "", look },
        children,
      };
    };
    const roots = parents.flatMap(({ number }, at) =>
      number === at || !parents[number] ? [branch(at)] : [],
    );
    return forest(
      [...roots, ...parents.flatMap((_, at) => (drawn.has(at) ? [] : [branch(at)]))],
      nodeWidth(2),
    );
  };
  const centred = steady([...profile.candidate.samples].map(draw));
  return (scope) => centred(draw(scope.find(profile.name)));
}
