// Whether a container is a graph, and which. Many hold numbers that could be vertices, so the run must bear it out.
import { WEIGHT } from "../../languages/mentions.ts";
import { TraceFrame } from "../../trace/frame.ts";
import type { Profile } from "../profile.ts";
import type { Surroundings } from "../tile.ts";
import { labelOf } from "../values.ts";
import { partsOf } from "./column.ts";
import {
  type Arc,
  MOST_ARCS,
  MOST_VERTICES,
  mayListNumbers,
  type Reading,
  readingsOf,
  rowsOf,
} from "./edges.ts";

const GRAPH_NAME = /adj|graph|neigh|edge|child|tree|road|^(g|gr|al|nei|e|head|hd)$/i;
const MOST_LOOKS = 3000;
const LONGEST_INPUT = 200_000;

export interface Network extends Reading {
  /** Whether the run shows it to be this graph. Otherwise it is drawn as one only on request. */
  readonly isSure: boolean;
}

const keyOf = ({ from, to, weight }: Omit<Arc, "slot">) => `${from} ${to} ${weight}`;

export function isSymmetric(arcs: readonly Arc[]): boolean {
  const balance = new Map<string, number>();
  for (const { from, to, weight } of arcs) {
    const key = keyOf(from < to ? { from, to, weight } : { from: to, to: from, weight });
    balance.set(key, (balance.get(key) ?? 0) + (from < to ? 1 : from > to ? -1 : 0));
  }
  return [...balance.values()].every((each) => each === 0);
}

/** The tokens of each line of the input, and of each innermost bracket of the source. */
export function givenRows({
  stdin = "",
  source,
  call = "",
}: {
  stdin?: string;
  source: string;
  call?: string;
}): string[][] {
  const literals = `${source} ${call}`.match(/(?<=[([{])[-\w\s,'"]+(?=[)\]}])/g) ?? [];
  const rows = [...stdin.slice(0, LONGEST_INPUT).split("\n"), ...literals].map(
    (row) => row.match(/[^\s,'"]+/g) ?? [],
  );
  return rows.filter((row) => row.length >= 2 && row.length <= 4);
}

/** 2 if each arc was given, with its weight, as a row of its own; 1 if its ends were. Vertices may have moved down by 1. */
function howGiven(arcs: readonly Arc[], rows: readonly string[][]): number {
  const grades = [0, 1].map((shift) => {
    const moved = (vertex = "") => (/^\d+$/.test(vertex) ? `${Number(vertex) - shift}` : vertex);
    const given = new Set(
      rows.flatMap(([u, v, weight]) =>
        [`${moved(u)} ${moved(v)}`, `${moved(v)} ${moved(u)}`].flatMap((ends) => [ends, `${ends} ${weight}`]),
      ),
    );
    return arcs.every((arc) => given.has(keyOf(arc)))
      ? 2
      : Number(arcs.every(({ from, to }) => given.has(`${from} ${to}`)));
  });
  return Math.max(...grades);
}

/** The vertices whose rows were looked at, in turn, leaving out the looks that only added to one. */
function visitsOf(profile: Profile, { usage, mentions, steps }: Surroundings): string[] {
  const { fullest, candidate } = profile;
  const [{ trace }, loops, looped] = [fullest, mentions.rowLoopsOver(candidate.spellings), new Set<string>()];
  for (let step = 1, looks = 0; loops.size > 0 && step <= steps && looks < MOST_LOOKS; step++) {
    const name = loops.get(trace.steps.line.get(step));
    if (!name) continue;
    looks++;
    looped.add(labelOf(new TraceFrame(trace, step, trace.steps.call.get(step)).variable(name)));
  }
  looped.delete("");
  if (looped.size > 0) return [...looped];
  const rows = rowsOf(fullest, profile.length);
  const ofRows = rows.flatMap(([vertex, row]) =>
    usage.accessesOf([row.object]).map((access) => ({ ...access, vertex })),
  );
  const byKey = new Map(rows.map(([vertex, row]) => [row.key, vertex]));
  const own = usage
    .accessesOf([fullest.object])
    .map((access) => ({ ...access, vertex: byKey.get(access.key) ?? "" }));
  const all = [...own, ...ofRows].sort((a, b) => a.step - b.step);
  const builtAt = all.findLast(({ isWrite }) => isWrite)?.step ?? 0;
  return [...new Set(all.flatMap(({ step, vertex }) => (step > builtAt ? vertex : [])))];
}

/** Whether each vertex was reached from an earlier one, but for the starts, which come in order. */
function isWalked(arcs: readonly Arc[], visits: readonly string[]): boolean {
  const reached = new Set<string>();
  let [followed, start, isInOrder] = [0, Number.NEGATIVE_INFINITY, true];
  for (const [at, vertex] of visits.entries()) {
    if (reached.has(vertex)) followed++;
    else if (at > 0 && !(Number(vertex) > start)) return false;
    else start = at > 0 ? Number(vertex) : start;
    isInOrder &&= at === 0 || Number(vertex) > Number(visits[at - 1]);
    for (const { from, to } of arcs) if (from === vertex) reached.add(to);
  }
  // A plain loop over the rows follows some arcs by chance.
  return isInOrder
    ? followed >= 2 && followed === visits.length - 1
    : followed >= 2 && 2 * followed >= visits.length;
}

/** Whether some array is looked up at both ends of each edge at once, or one after the other, and changes. */
function joinsEnds(
  arcs: readonly Arc[],
  profile: Profile,
  { profiles, usage }: Surroundings,
  isForest: (other: Profile) => boolean,
): boolean {
  return profiles.some((other) => {
    const accesses = other === profile || other.breadth > 0 ? [] : usage.accessesOf(other.objects);
    const [readAt, keys] = [
      new Set(accesses.flatMap(({ step, key, isWrite }) => (isWrite ? [] : `${step} ${key}`))),
      new Set(accesses.map(({ key }) => `${key}`)),
    ];
    if (isForest(other))
      return arcs.filter(({ from, to }) => keys.has(from) && keys.has(to)).length >= 0.8 * arcs.length;
    const reads = accesses.filter(({ isWrite }) => !isWrite);
    const isJoined = ({ from, to }: Arc) =>
      reads.some(({ step, key }) => `${key}` === from && readAt.has(`${step} ${to}`));
    const changesLater = accesses.some(
      ({ step, isWrite }) =>
        isWrite &&
        reads.some(
          (read) =>
            read.step < step &&
            arcs.some(({ from, to }) => `${read.key}` === from && readAt.has(`${read.step} ${to}`)),
        ),
    );
    return (
      arcs.length <= 200 &&
      arcs.filter(isJoined).length >= 0.7 * arcs.length &&
      changesLater &&
      arcs.length > 2 &&
      reads.length > 2.5 * arcs.length
    );
  });
}

/** Whether one of its fields always leads back to an earlier item, as in a forward star. */
const isLinked = (profile: Profile): boolean =>
  [0, 1, 2].some((field) =>
    profile.items(MOST_ARCS).every((item, at) => (partsOf(item)[field]?.number ?? at + 1) < Math.max(1, at)),
  );

function fits(reading: Reading, profile: Profile, { scopeAt }: Surroundings): boolean {
  const isNumbered = profile.fullest.kind === "sequence" && reading.form !== "edges";
  return profile.looks.every((look) => {
    const arcs = reading.arcsIn(look, scopeAt(look.step));
    const ends = new Set(arcs.flatMap(({ from, to }) => [from, to]));
    const isVertex = (end: string) =>
      isNumbered ? /^\d+$/.test(end) && Number(end) < look.length : end !== "";
    // A star is in pieces while an edge is added.
    const mayBeInPieces = reading.form === "star" && look !== profile.fullest;
    return (
      arcs.length <= MOST_ARCS && ends.size <= MOST_VERTICES && (mayBeInPieces || [...ends].every(isVertex))
    );
  });
}

/** The graph that a container is best read as, if any. */
export function networkIn(
  profile: Profile,
  surroundings: Surroundings,
  isForest: (other: Profile) => boolean,
): Network | undefined {
  const { mentions, columns, given, scopeAt } = surroundings;
  const { fullest, candidate } = profile;
  const scope = scopeAt(fullest.step);
  const readings = readingsOf(
    profile,
    columns.filter((column) => column.profile !== profile),
    scope,
  );
  if (readings.length === 0) return undefined;
  const isNamed = [...candidate.spellings].some((name) => GRAPH_NAME.test(name));
  const [lead, second] = profile.items(1)[0]?.entries(2) ?? [];
  const saysWeightFirst =
    mentions.putsWeightFirstIn(candidate.spellings) ||
    second?.slot.kind === "sequence" ||
    RegExp(`^${WEIGHT}$`).test(`${lead?.key}`);
  const rows = saysWeightFirst
    ? [...given, ...given.map(([weight = "", ...ends]) => [...ends, weight])]
    : given;
  const visits = visitsOf(profile, surroundings);
  const weighed = readings.flatMap((reading) => {
    const { form, isWeightFirst = false } = reading;
    const arcs = reading.arcsIn(fullest, scope);
    if (arcs.length === 0 || arcs.length > MOST_ARCS || arcs.some(({ to }) => !to)) return [];
    const loops = arcs.filter(({ from, to }) => from === to).length;
    const grade = loops < arcs.length ? howGiven(arcs, rows) : 0;
    // Shared numbers are so by construction.
    const isBoth =
      form !== "edges" &&
      loops < arcs.length &&
      isSymmetric(arcs) &&
      !(form === "numbers" && !reading.columns);
    const isFollowed = form !== "edges" && isWalked(arcs, visits);
    const isPlain = form === "lists" && !mayListNumbers(profile);
    const isSure =
      {
        lists:
          (isBoth && (grade > 0 || isNamed || isFollowed || arcs.length > 4)) ||
          isFollowed ||
          (isNamed && (grade > 0 || isPlain)),
        // Tables of all sorts are square, and some are symmetric.
        matrix:
          (grade > 0 && arcs.length > 2) ||
          (loops === 0 && isNamed && (isBoth || !/^g$/.test(profile.name))) ||
          (loops === 0 && isBoth && isFollowed && arcs.length < visits.length * (visits.length - 1)),
        edges: /edge|road/i.test(profile.name) && (grade > 0 || !isLinked(profile)),
        numbers: grade > 0 || (isBoth && isFollowed),
        star: grade > 0 || (isBoth && isFollowed),
      }[form] ||
      (form === "edges" && joinsEnds(arcs, profile, surroundings, isForest));
    const isSaid = isWeightFirst === saysWeightFirst;
    const extras = (reading.columns?.length ?? 0) / 10 + Number(form === "edges") / 2;
    const score =
      8 * Number(isSure) +
      4 * grade +
      2 * Number(isBoth) +
      2 * Number(isFollowed) +
      Number(isSaid) -
      Number(loops > 0) -
      extras;
    return { score, network: { ...reading, isSure } };
  });
  return weighed.sort((a, b) => b.score - a.score).find(({ network }) => fits(network, profile, surroundings))
    ?.network;
}
