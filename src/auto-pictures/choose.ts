// Which views suit a container, best first: what a student would have drawn on paper.
import { gridTile } from "./matrix.ts";
import { graphTile } from "./network.ts";
import { fitsPlane, planeTile } from "./points.ts";
import type { Profile } from "./profile.ts";
import { itemsOf, typeNameOf } from "./scope.ts";
import { childrenIn } from "./shapes/children.ts";
import { fenwickStart, fitsForest, heapRoot, isFollowed, segmentsIn } from "./shapes/habits.ts";
import { networkIn } from "./shapes/network.ts";
import { barsTile, cellsTile, tableTile } from "./strip.ts";
import type { Surroundings, Tile, View } from "./tile.ts";
import { childrenTile, fenwickTile, forestTile, heapTile, segmentsTile } from "./trees.ts";

const PARENT_NAME = /^(par|parent|parents|fa|father|dsu|leader|boss)$/i;
const SMALL_VALUE = /^(tuple|pair|iterator|optional|complex)$/;

/** One way to draw a container. */
export interface Option {
  readonly view: View;
  /** Whether it may be chosen unasked: the whole run bears it out. */
  readonly isSure: boolean;
  readonly tile: () => Tile;
  /** A graph that is a list of edges. */
  readonly isList?: boolean;
  /** The other containers that it shows. */
  readonly covers?: readonly Profile[];
}

const shortName = ({ name }: Profile) => name.slice(name.lastIndexOf(".") + 1);

/** Its items are moved about, and end in order. */
function isSorted(profile: Profile): boolean {
  const orderOf = (numbers: number[]) => numbers.toSorted((a, b) => a - b).join();
  const states = profile.candidate.samples.map((sample) =>
    itemsOf(sample, profile.length).map(({ number }) => number),
  );
  const last = states.at(-1) ?? [];
  return (
    last.length > 3 &&
    states.some((state) => state.join() !== last.join() && orderOf(state) === orderOf(last))
  );
}

const isForest = (profile: Profile, surroundings: Surroundings) =>
  fitsForest(profile) && (PARENT_NAME.test(shortName(profile)) || isFollowed(profile, surroundings));

function forSequence(profile: Profile, surroundings: Surroundings): (Option | false | undefined)[] {
  const { mentions, profiles } = surroundings;
  const { fullest, candidate } = profile;
  const items = profile.items();
  const isNumbers = items.length > 0 && items.every(({ kind }) => /^(integer|float|unset|none)$/.test(kind));
  const isMaze = items.length > 1 && profile.breadth > 1 && items.every((item) => item.kind === "text");
  const isIndexedTwice = mentions.indexesTwice(candidate.spellings);
  const hasRows = items.length > 0 && items.every((item) => item.kind === "sequence");
  const isTable = isMaze
    ? isIndexedTwice
    : hasRows && (isIndexedTwice || !SMALL_VALUE.test(typeNameOf(items[0] as never)));
  const segments = segmentsIn(profile, surroundings);
  const start = isNumbers ? fenwickStart(profile, surroundings) : undefined;
  const isLibraryHeap = typeNameOf(fullest) === "priority_queue" || mentions.usesAsHeap(candidate.spellings);
  const root = isLibraryHeap ? 0 : heapRoot(profile, surroundings);
  return [
    segments && { view: "segments", isSure: true, tile: () => segmentsTile(profile, surroundings, segments) },
    start !== undefined && { view: "fenwick", isSure: true, tile: () => fenwickTile(profile, start) },
    { view: "heap", isSure: root !== undefined, tile: () => heapTile(profile, surroundings, root ?? 0) },
    fitsPlane(profile) && {
      view: "plane",
      isSure: mentions.doesGeometry(),
      tile: () => planeTile(profile, profiles.filter(fitsPlane)),
    },
    (hasRows || isMaze) && {
      view: "grid",
      isSure: isTable && !/^(deque|queue|stack)$/.test(typeNameOf(fullest)),
      tile: () => gridTile(profile, surroundings),
    },
    isNumbers && {
      view: "bars",
      isSure: profile.length <= 200 && isSorted(profile),
      tile: () => barsTile(profile, surroundings),
    },
  ];
}

/** Best first. The first is sure. */
export function optionsFor(profile: Profile, surroundings: Surroundings): Option[] {
  const { kind } = profile.fullest;
  const plain: Option = /^(sequence|text)$/.test(kind)
    ? { view: "cells", isSure: true, tile: () => cellsTile(profile, surroundings) }
    : { view: "table", isSure: true, tile: () => tableTile(profile) };
  if (kind === "text") return [plain];
  const children = childrenIn(profile, surroundings);
  const network = networkIn(profile, surroundings, (other) => isForest(other, surroundings));
  const all: (Option | false | undefined)[] = [
    children?.view === "trie" && {
      view: "trie",
      isSure: true,
      covers: children.others,
      tile: () => childrenTile(profile, surroundings, children),
    },
    network && {
      view: "graph",
      isSure: network.isSure,
      isList: network.form === "edges",
      covers: network.columns?.map((column) => column.profile),
      tile: () => graphTile(profile, network, surroundings),
    },
    children?.view === "nodes" && {
      view: "nodes",
      isSure: true,
      covers: children.others,
      tile: () => childrenTile(profile, surroundings, children),
    },
    fitsForest(profile) && {
      view: "forest",
      isSure: isForest(profile, surroundings),
      tile: () => forestTile(profile, surroundings),
    },
    ...(kind === "sequence" ? forSequence(profile, surroundings) : []),
    plain,
  ];
  return all.flatMap((option) => option || []).sort((a, b) => Number(b.isSure) - Number(a.isSure));
}

/** Whether a container is worth a picture that nobody asked for. */
export function isWorthDrawing(profile: Profile, { subscripts }: Surroundings): boolean {
  const { candidate, fullest, length } = profile;
  if (candidate.isDerived || length === 0 || profile.isUnused) return false;
  const isIndexed = subscripts.indexesOf(candidate.spellings, 0).length > 0;
  if (fullest.kind === "text") return isIndexed;
  if (SMALL_VALUE.test(typeNameOf(fullest)) && length <= 4) return false;
  // Directions to step in, as in `dx`, never change and say nothing.
  return !(profile.writes === 0 && /^(d[xyrcij]|dirs?|directions|moves|deltas?)$/i.test(shortName(profile)));
}
