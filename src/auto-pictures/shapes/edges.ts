// The ways in which programs keep a graph. Each reading here is only possible; `network.ts` weighs them.
import type { TraceSlot } from "../../trace/slot.ts";
import type { Profile } from "../profile.ts";
import { itemsOf, type Scope } from "../scope.ts";
import { labelOf } from "../values.ts";
import { type Column, partsOf } from "./column.ts";

export const MOST_VERTICES = 200;
export const MOST_ARCS = 1200;
/** In a matrix, a weight this large means that there is no edge. */
const INFINITE = 1e8;

export interface Arc {
  /** Empty for what cannot be a vertex. */
  readonly from: string;
  readonly to: string;
  readonly weight: number | undefined;
  readonly slot: TraceSlot;
}

export interface Reading {
  readonly form: "lists" | "matrix" | "edges" | "numbers" | "star";
  /** Whether it takes an item's first part for its weight. */
  readonly isWeightFirst?: boolean;
  /** The other arrays that it is kept in. */
  readonly columns?: readonly Column[];
  arcsIn(slot: TraceSlot, scope: Scope): Arc[];
}

const vertexIn = (slot: TraceSlot | undefined) =>
  slot?.kind === "integer" ? `${slot.number}` : slot?.kind === "text" ? labelOf(slot) : "";
const numberIn = (slot: TraceSlot | undefined) => (Number.isNaN(slot?.number) ? undefined : slot?.number);

export function rowsOf(slot: TraceSlot, count: number): [string, TraceSlot][] {
  return slot
    .entries(count)
    .map(({ key, slot: row }) => [typeof key === "object" ? vertexIn(key) : `${key}`, row]);
}

/** A row lists neighbours, or a neighbour and a weight in either order, or maps one to the other. */
function asLists({ length }: Profile, isWeightFirst: boolean): Reading {
  const arcsIn = (slot: TraceSlot) =>
    rowsOf(slot, length).flatMap(([from, row]) =>
      row.entries(MOST_ARCS).map(({ key, slot: item }) => {
        const parts = typeof key === "object" ? [key, item] : vertexIn(item) ? [item] : partsOf(item);
        const [to, weight] = isWeightFirst ? [parts[1], parts[0]] : parts;
        return { from, to: vertexIn(to), weight: numberIn(weight), slot: item };
      }),
    );
  return { form: "lists", isWeightFirst, arcsIn };
}

function asMatrix(profile: Profile): Reading[] {
  const size = Math.max(profile.length, profile.breadth);
  const rows = profile.items(size);
  const cells = rows.flatMap((row) => itemsOf(row, size));
  if (
    size > MOST_VERTICES + 1 ||
    rows.some((row) => row.kind !== "sequence" || row.length !== profile.fullest.length)
  )
    return [];
  if (!cells.every(({ kind }) => /^(integer|float|boolean|none|unset)$/.test(kind))) return [];
  const isNone = cells.filter(({ number }) => number === -1).length > cells.length / 3 ? -1 : 0;
  const weightOf = (cell: TraceSlot) =>
    cell.boolean ? 1 : Math.abs(cell.number) < INFINITE && cell.number !== isNone ? cell.number : 0;
  const isWeighted = cells.some((cell) => weightOf(cell) !== 0 && weightOf(cell) !== 1);
  const arcsIn = (slot: TraceSlot) =>
    rowsOf(slot, size).flatMap(([from, row]) =>
      rowsOf(row, size).flatMap(([to, cell]) =>
        weightOf(cell) ? [{ from, to, weight: isWeighted ? weightOf(cell) : undefined, slot: cell }] : [],
      ),
    );
  return [{ form: "matrix", arcsIn }];
}

/** Each item is two vertices, and perhaps a weight before them or after. */
function asEdges(profile: Profile, isWeightFirst: boolean): Reading[] {
  const sizes = new Set(profile.items(MOST_ARCS).map((item) => partsOf(item).length));
  const [size = 0] = sizes;
  if (sizes.size > 1 || size < 2 + Number(isWeightFirst) || size > 4) return [];
  const arcsIn = (slot: TraceSlot) =>
    itemsOf(slot, profile.length).flatMap((item) => {
      const parts = partsOf(item);
      const [from = "", to = ""] = parts.slice(Number(isWeightFirst)).map(vertexIn);
      // Room that has been made for an edge is not one yet.
      const isEmpty = parts.every((part) => part.kind === "unset" || part.number === 0);
      return isEmpty ? [] : { from, to, weight: numberIn(parts[isWeightFirst ? 0 : 2]), slot: item };
    });
  return [{ form: "edges", isWeightFirst, arcsIn }];
}

type Numbered = readonly [from: string, number: number, slot: TraceSlot];

/** Given each vertex's edge numbers, a reading for each column that may hold their ends, and each that may hold their weights. */
function byNumber(
  form: Reading["form"],
  numbersIn: (slot: TraceSlot, scope: Scope) => Numbered[],
  columns: readonly Column[],
  used: readonly Column[] = [],
): Reading[] {
  const free = columns.filter((column) => !used.includes(column));
  return free.flatMap((ends) =>
    [undefined, ...free.filter((column) => column !== ends)].map(
      (weights): Reading => ({
        form,
        columns: [...used, ends, ...(weights ? [weights] : [])],
        arcsIn(slot, scope) {
          const [endAt, weightAt] = [ends.in(scope), weights?.in(scope)];
          // A number may be listed a line before its end is.
          return numbersIn(slot, scope).flatMap(([from, number, item]) => {
            const end = endAt(number);
            return end && end.kind !== "unset"
              ? {
                  from,
                  to: vertexIn(end),
                  weight: numberIn(weightAt?.(number)),
                  slot: end.justRead ? end : item,
                }
              : [];
          });
        },
      }),
    ),
  );
}

const listedIn = (slot: TraceSlot, length: number): Numbered[] =>
  rowsOf(slot, length).flatMap(([from, row]) =>
    itemsOf(row, MOST_ARCS).map((item) => [from, item.number, item] as const),
  );

/** Both ends of an edge list its number. */
function asSharedNumbers({ length }: Profile): Reading {
  const arcsIn = (slot: TraceSlot) => {
    const all = listedIn(slot, length);
    return all.flatMap(([from, number, item], at) => {
      const others = all.filter((each, other) => each[1] === number && other !== at);
      return others.map(([to]) => ({ from, to: others.length > 1 ? "" : to, weight: undefined, slot: item }));
    });
  };
  return { form: "numbers", arcsIn };
}

/** Each vertex has the number of its latest edge, and each edge that of the one before it. */
function chainsIn(
  heads: TraceSlot,
  length: number,
  nextAt: ReturnType<Column["in"]>,
  none: number,
): Numbered[] {
  return rowsOf(heads, length).flatMap(([from, head]) => {
    const chain: Numbered[] = [];
    for (let link: TraceSlot | undefined = head; link && link.number > none && chain.length <= MOST_ARCS; ) {
      const next = nextAt(link.number);
      // What does not lead back is no chain, and this spoils the reading.
      chain.push([next && next.number < link.number ? from : "", link.number, link]);
      link = next && next.number < link.number ? next : undefined;
    }
    return chain;
  });
}

const isEachOnce = (numbered: readonly Numbered[]) => {
  const numbers = numbered.map(([, number]) => number).sort((a, b) => a - b);
  return (
    numbers.length > 1 &&
    numbered.every(([from]) => from) &&
    numbers.every((number, at) => number === (numbers[0] as number) + at) &&
    (numbers[0] as number) <= 2
  );
};

function asStars(profile: Profile, columns: readonly Column[], scope: Scope): Reading[] {
  const none =
    profile.items(MOST_VERTICES).some(({ number }) => number === -1) ||
    profile.fullest.at(profile.length).number === -1
      ? -1
      : 0;
  return columns.flatMap((nexts) => {
    const numbersIn = (slot: TraceSlot, at: Scope) => chainsIn(slot, profile.length, nexts.in(at), none);
    const numbered = numbersIn(profile.fullest, scope);
    const isChained = new Set(numbered.map(([from]) => from)).size < numbered.length;
    return isChained && isEachOnce(numbered) ? byNumber("star", numbersIn, columns, [nexts]) : [];
  });
}

/** `scope` is that of its fullest, and `columns` are those of the other containers. */
export function readingsOf(profile: Profile, columns: readonly Column[], scope: Scope): Reading[] {
  const items = profile.items(MOST_ARCS);
  const isFew = profile.length <= MOST_VERTICES + 1;
  if (items.every(({ kind }) => /^(integer|unset)$/.test(kind)))
    return isFew && profile.fullest.kind === "sequence" ? asStars(profile, columns, scope) : [];
  const edges =
    profile.length <= MOST_ARCS && profile.fullest.kind !== "map"
      ? [false, true].flatMap((first) => asEdges(profile, first))
      : [];
  if (!isFew || !items.every(({ kind }) => /^(sequence|set|map)$/.test(kind))) return edges;
  const listed = listedIn(profile.fullest, profile.length);
  const numbers = isEachOnce(listed)
    ? byNumber("numbers", (slot) => listedIn(slot, profile.length), columns)
    : [];
  const isTwice =
    listed.length <= MOST_ARCS && listed.length === 2 * new Set(listed.map(([, number]) => number)).size;
  const matrix = profile.fullest.kind === "sequence" ? asMatrix(profile) : [];
  return [
    ...matrix,
    asLists(profile, false),
    asLists(profile, true),
    ...numbers,
    ...(isTwice ? [asSharedNumbers(profile)] : []),
    ...edges,
  ];
}

/** Whether its items may be the numbers of edges, and so are not surely vertices. */
export const mayListNumbers = (profile: Profile): boolean =>
  isEachOnce(listedIn(profile.fullest, profile.length));
