// Reads a graph out of the ways in which programs keep one.
import { type Mentions, WEIGHT } from "../languages/mentions.ts";
import type { TraceSlot } from "../trace/slot.ts";
import type { Profile } from "./profile.ts";
import { itemsOf } from "./scope.ts";
import { labelOf } from "./values.ts";

const MOST_VERTICES = 32;
const MOST_EDGES = 200;
/** In a matrix, a weight this large means that there is no edge. */
const INFINITE = 1e8;

export interface Arc {
  readonly from: string;
  readonly to: string;
  readonly weight: number | undefined;
  readonly slot: TraceSlot;
}

export interface Network {
  readonly form: "lists" | "matrix" | "edges";
  /** Those that it has even with no edge. */
  readonly vertices: readonly string[];
  arcsIn(slot: TraceSlot): Arc[];
}

const isVertex = (slot: TraceSlot | undefined) => slot?.kind === "integer" || slot?.kind === "text";
const numberIn = (slot: TraceSlot | undefined) => (Number.isNaN(slot?.number) ? undefined : slot?.number);

/** `{w, {u, v}}` has three. */
const partsOf = (item: TraceSlot) =>
  itemsOf(item, 4).flatMap((part) => (part.kind === "sequence" ? itemsOf(part, 4) : [part]));

function rowsOf(slot: TraceSlot, count: number): [string, TraceSlot][] {
  return slot
    .entries(count)
    .map(({ key, slot: row }) => [typeof key === "object" ? labelOf(key) : `${key}`, row]);
}

/** A row lists neighbours, or pairs of a neighbour and a weight in either order, or maps one to the other. */
function asLists({ fullest, length }: Profile, weightFirst: boolean): Network | undefined {
  const rows = rowsOf(fullest, length);
  if (length > MOST_VERTICES + 1 || !rows.every(([, row]) => /^(sequence|set|map)$/.test(row.kind)))
    return undefined;
  const networks = (weightFirst ? [1, 0] : [0, 1]).map((side): Network => {
    const arcsIn = (slot: TraceSlot) =>
      rowsOf(slot, length).flatMap(([from, row]) =>
        row.entries(MOST_EDGES).map(({ key, slot: item }) => {
          const parts = typeof key === "object" ? [key, item] : isVertex(item) ? [item] : itemsOf(item, 3);
          const [to, weight] =
            side === 0 || parts.length < 2 || typeof key === "object" ? parts : [parts[1], parts[0]];
          return { from, to: to && isVertex(to) ? labelOf(to) : "", weight: numberIn(weight), slot: item };
        }),
      );
    return { form: "lists", vertices: rows.map(([name]) => name), arcsIn };
  });
  // A row that nothing was added to may lie past the part in use, and a map may lack a vertex with no edges out.
  const strangers = ({ arcsIn, vertices }: Network) =>
    arcsIn(fullest).filter(({ to }) => !vertices.includes(to));
  const isPossible = ({ to }: Arc) =>
    fullest.kind === "map" ? to !== "" : /^\d+$/.test(to) && Number(to) < fullest.length;
  return networks
    .filter((network) => strangers(network).every(isPossible))
    .sort((a, b) => strangers(a).length - strangers(b).length)[0];
}

function asMatrix(profile: Profile): Network | undefined {
  const { length, breadth } = profile;
  const cells = profile.items().map((row) => itemsOf(row, length));
  const isNumeric = cells.every(
    (row) => row.length === length && row.every(({ kind }) => /^(integer|float|boolean|none)$/.test(kind)),
  );
  if (length !== breadth || length > MOST_VERTICES || profile.fullest.kind !== "sequence" || !isNumeric)
    return undefined;
  const weightOf = (cell: TraceSlot) =>
    cell.boolean ? 1 : Math.abs(cell.number) < INFINITE ? cell.number : 0;
  const isWeighted = cells.flat().some((cell) => weightOf(cell) !== 0 && weightOf(cell) !== 1);
  const arcsIn = (slot: TraceSlot) =>
    rowsOf(slot, length).flatMap(([from, row]) =>
      rowsOf(row, length).flatMap(([to, cell]) =>
        weightOf(cell) ? [{ from, to, weight: isWeighted ? weightOf(cell) : undefined, slot: cell }] : [],
      ),
    );
  return { form: "matrix", vertices: cells.map((_, at) => `${at}`), arcsIn };
}

/** Each item is two vertices and perhaps a weight, which comes first if its shape or the source says so, or if that leaves fewer vertices. */
function asEdges(profile: Profile, weightFirst: boolean): Network | undefined {
  const parts = profile.items(MOST_EDGES).map(partsOf);
  const size = parts[0]?.length ?? 0;
  if (profile.length > MOST_EDGES || size < 2 || size > 3 || parts.some((each) => each.length !== size))
    return undefined;
  const spread = (first: number) => {
    const ends = parts.flatMap((each) => each.slice(first, first + 2));
    return ends.every(isVertex) ? new Set(ends.map(labelOf)).size : Number.POSITIVE_INFINITY;
  };
  const [lead, second] = profile.items(1)[0]?.entries(2) ?? [];
  const isSaid =
    weightFirst || second?.slot.kind === "sequence" || new RegExp(`^${WEIGHT}$`).test(`${lead?.key}`);
  const isPairFirst = lead?.slot.kind === "sequence";
  const first = size === 3 && !isPairFirst && (isSaid || spread(1) < spread(0)) ? 1 : 0;
  if (spread(first) > MOST_VERTICES) return undefined;
  const arcsIn = (slot: TraceSlot) =>
    itemsOf(slot, profile.length).flatMap((item) => {
      const all = partsOf(item);
      const [from, to] = all.slice(first).map(labelOf);
      return from && to ? [{ from, to, weight: numberIn(all[first === 0 ? 2 : 0]), slot: item }] : [];
    });
  return { form: "edges", vertices: [], arcsIn };
}

/** The graph that a container can be read as, if any. */
export function networkIn(profile: Profile, mentions: Mentions): Network | undefined {
  const readers: (typeof asLists)[] = /edge|^e$/i.test(profile.name)
    ? [asEdges, asMatrix, asLists]
    : [asMatrix, asLists, asEdges];
  const isUsable = (network: Network | undefined) => {
    const arcs = network?.arcsIn(profile.fullest) ?? [];
    return (
      arcs.length > 0 &&
      arcs.length <= MOST_EDGES &&
      new Set(arcs.flatMap(({ from, to }) => [from, to])).size <= MOST_VERTICES
    );
  };
  // Small weights look just like vertices, so the source is asked.
  const isWeightFirst = mentions.putsWeightFirstIn(profile.candidate.spellings);
  const networks = readers.map((read) => read(profile, isWeightFirst)).filter(isUsable);
  // Lists that happen to be as long as there are vertices have no zeros down the diagonal.
  const hasLoops = (network: Network | undefined) =>
    network?.arcsIn(profile.fullest).some(({ from, to }) => from === to);
  return networks.find((network) => !hasLoops(network)) ?? networks[0];
}
