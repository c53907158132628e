// Which views suit a container, best first: what a student would have drawn on paper.
import type { Network } from "./edges.ts";
import type { Profile } from "./profile.ts";
import { itemsOf, typeNameOf } from "./scope.ts";
import type { Surroundings, View } from "./tile.ts";
import { MOST_IN_FOREST } from "./trees.ts";

const GRAPH_NAME = /adj|graph|neigh|edge|child|tree|^(g|gr|al|nei|e)$/i;
const PARENT_NAME = /^(par|parent|parents|fa|father|dsu|leader|boss|link|p)$/i;
const SMALL_VALUE = /^(tuple|pair|iterator|optional)$/;

const shortName = ({ name }: Profile) => name.slice(name.lastIndexOf(".") + 1);

function isGraph(profile: Profile, network: Network, { mentions, profiles }: Surroundings): boolean {
  const isNamed = [...profile.candidate.spellings].some((name) => GRAPH_NAME.test(name));
  const arcs = network.arcsIn(profile.fullest);
  if (network.form === "edges")
    return (
      isNamed &&
      !profiles.some((other) => other !== profile && other.breadth > 0 && GRAPH_NAME.test(shortName(other)))
    );
  // `g` is as often a grid as a graph.
  if (network.form === "matrix")
    return (
      isNamed &&
      arcs.every(({ from, to }) => from !== to) &&
      (shortName(profile) !== "g" ||
        arcs.every((arc) => arcs.some(({ from, to }) => from === arc.to && to === arc.from)))
    );
  const isWalked = mentions.loopsOverRowOf(profile.candidate.spellings);
  return isNamed || (isWalked && new Set(profile.items().map((row) => row.length)).size > 1);
}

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

function forSequence(profile: Profile, { mentions }: Surroundings): View[] {
  const items = profile.items();
  const isNumbers = items.length > 0 && items.every(({ kind }) => /^(integer|float|unset|none)$/.test(kind));
  const isIndexes =
    isNumbers &&
    profile.length <= MOST_IN_FOREST &&
    items.every(({ kind, number }) => kind !== "float" && !(number >= profile.length));
  const isHeap =
    typeNameOf(profile.fullest) === "priority_queue" ||
    mentions.usesAsHeap(profile.candidate.spellings) ||
    /heap/i.test(profile.name);
  const isForest =
    isIndexes &&
    PARENT_NAME.test(shortName(profile)) &&
    (shortName(profile) !== "p" || mentions.comparesItemOf(new Set(["p"])));
  const best: View = isForest
    ? "forest"
    : isHeap
      ? "heap"
      : isNumbers && profile.length <= 200 && isSorted(profile)
        ? "bars"
        : "cells";
  return [
    best,
    "cells",
    ...(isNumbers ? (["bars"] as const) : []),
    "heap",
    ...(isIndexes ? (["forest"] as const) : []),
  ];
}

export function viewsFor(profile: Profile, network: Network | undefined, surroundings: Surroundings): View[] {
  const { fullest } = profile;
  if (fullest.kind === "text") return ["cells"];
  const items = profile.items();
  const isMaze = items.length > 1 && profile.breadth > 1 && items.every((item) => item.kind === "text");
  const isIndexedTwice = surroundings.mentions.indexesTwice(profile.candidate.spellings);
  const hasRows = items.length > 0 && items.every((item) => item.kind === "sequence");
  const isTable = isMaze
    ? isIndexedTwice
    : hasRows && (isIndexedTwice || !SMALL_VALUE.test(typeNameOf(items[0] as never)));
  const plain: View[] = fullest.kind === "sequence" ? forSequence(profile, surroundings) : ["table"];
  const grid: View[] = fullest.kind === "sequence" && (hasRows || isMaze) ? ["grid"] : [];
  const views =
    isTable && plain[0] === "cells" && !/^(deque|queue|stack)$/.test(typeNameOf(fullest))
      ? [...grid, ...plain]
      : [...plain, ...grid];
  return [
    ...new Set<View>(
      !network ? views : isGraph(profile, network, surroundings) ? ["graph", ...views] : [...views, "graph"],
    ),
  ];
}

/** Whether a container is worth a picture that nobody asked for. */
export function isWorthDrawing(profile: Profile, { subscripts }: Surroundings): boolean {
  const { candidate, fullest, length } = profile;
  if (candidate.isDerived || length === 0) return false;
  const isIndexed = subscripts.indexesOf(candidate.spellings, 0).length > 0;
  if (fullest.kind === "text") return isIndexed;
  if (SMALL_VALUE.test(typeNameOf(fullest)) && length <= 4) return false;
  // Directions to step in, as in `dx`, never change and say nothing.
  return !(profile.writes === 0 && /^(d[xyrcij]|dirs?|directions|moves|deltas?)$/i.test(shortName(profile)));
}
