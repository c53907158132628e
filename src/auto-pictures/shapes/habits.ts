// What an array of numbers stands for, by how the run uses it.
import { TraceFrame } from "../../trace/frame.ts";
import type { TraceSlot } from "../../trace/slot.ts";
import type { Profile } from "../profile.ts";
import type { Surroundings } from "../tile.ts";
import type { Access } from "../usage.ts";
import { rowsOf } from "./edges.ts";

const MOST_IN_FOREST = 64;
/** Two passes of a short loop are no further apart. */
const PASS_STEPS = 4;

const lowestBit = (index: number) => index & -index;

function byStep(accesses: readonly Access[]): Access[][] {
  const groups: Access[][] = [];
  for (const access of accesses)
    if (groups.at(-1)?.[0]?.step === access.step) groups.at(-1)?.push(access);
    else groups.push([access]);
  return groups;
}

/** If it is walked by `i & -i`: the index of its first cell. */
export function fenwickStart(profile: Profile, { usage }: Surroundings): number | undefined {
  const { steps } = profile.fullest.trace;
  const accesses = usage.accessesOf(profile.objects);
  const moves = accesses.flatMap((to, at) => {
    const from = accesses[at - 1];
    const isPass = from && to.step > from.step && to.step - from.step <= PASS_STEPS;
    const isSameLoop =
      isPass && [steps.line, steps.call].every((column) => column.get(from.step) === column.get(to.step));
    return isSameLoop ? [[from.key, to.key] as const] : [];
  });
  return [1, 0].find((start) => {
    // From an odd index, the walk is a step of 1, as in any loop.
    const telling = moves
      .map(([from, to]) => [from + 1 - start, to + 1 - start] as const)
      .filter(([from]) => from % 2 === 0);
    const walked = telling.filter(([from, to]) => Math.abs(to - from) === lowestBit(from));
    const isDoubling =
      moves.every(([from, to]) => to === 2 * from) && !accesses.some(({ key }) => key === 3 || key === 5);
    return walked.length >= 2 && walked.length >= 0.7 * telling.length && !isDoubling;
  });
}

export interface Segments {
  readonly root: number;
  /** Each node's first and last place, by its index. A node whose leaves are not side by side has none. */
  readonly ranges: ReadonlyMap<number, readonly [number, number] | undefined>;
}

const MOST_NODES = 4096;

function halved(root: number, first: number, last: number, roundsUp: boolean): Segments {
  const ranges = new Map([[root, [first, last] as const]]);
  for (const [node, [low, high]] of ranges) {
    if (low >= high || ranges.size > MOST_NODES) continue;
    const [left, middle] = [
      2 * node + 1 - root,
      Math.floor((low + high + Number(roundsUp)) / 2) - Number(roundsUp),
    ];
    ranges.set(left, [low, middle]).set(left + 1, [middle + 1, high]);
  }
  return { root, ranges };
}

/** A recursion is handed a node and its range, and halves that. Every call that touches the array must agree. */
function recursiveSegments(profile: Profile, accesses: readonly Access[]): Segments | undefined {
  const { trace } = profile.fullest;
  const calls = new Map<number, number[]>();
  const argumentsOf = (call: number) => {
    const frame = new TraceFrame(trace, trace.calls.firstStep.get(call), call);
    if (!calls.has(call))
      calls.set(
        call,
        frame.locals.map(({ slot }) => slot.number),
      );
    return calls.get(call) as number[];
  };
  const { name } = trace.functionOf(trace.steps.call.get(accesses.findLast(({ key }) => key > 1)?.step ?? 1));
  const within = [...new Set(accesses.map(({ step }) => trace.steps.call.get(step)))].flatMap((call) => {
    const chain: number[] = [];
    for (let at = call, depth = 0; at >= 0 && depth < 2; at = trace.calls.parent.get(at), depth++)
      chain.push(at);
    return chain;
  });
  for (const each of new Set([name, ...within.map((call) => trace.functionOf(call).name)])) {
    const own = [...new Set(within)].filter((call) => trace.functionOf(call).name === each).slice(0, 200);
    let top = own[0] ?? -1;
    while (
      top >= 0 &&
      trace.calls.parent.get(top) >= 0 &&
      trace.functionOf(trace.calls.parent.get(top)).name === each
    )
      top = trace.calls.parent.get(top);
    if (own.length < 3) continue;
    const [first, all] = [argumentsOf(top), own.map(argumentsOf)];
    const touched = new Set(accesses.map(({ key }) => key));
    for (const [node, root] of first.entries())
      for (const [low, start] of first.entries())
        for (const open of root === 0 || root === 1 ? [0, 1] : []) {
          const end = (first[low + 1] as number) - open;
          if (low === node || low + 1 === node || !(end > start)) continue;
          const found = halved(root, start, end, open === 1);
          const agrees = (given: number[]) =>
            `${found.ranges.get(given[node] as number)}` ===
            `${given[low]},${(given[low + 1] as number) - open}`;
          const nodes = new Set(all.map((given) => given[node] as number));
          const isOwn =
            [...nodes].filter((index) => touched.has(index)).length >= 0.6 * nodes.size && touched.has(root);
          if (
            nodes.size >= 3 &&
            all.every(agrees) &&
            isOwn &&
            [...touched].every((key) => found.ranges.has(key) || found.ranges.has((key - 1 + root) >> 1)) &&
            touched.size > end - start + 1 - Number(nodes.size < end - start)
          )
            return found;
        }
  }
  return undefined;
}

/** The leaves are the second half of the array, and each other item is made from its two children. */
function flatSegments(profile: Profile, accesses: readonly Access[]): Segments | undefined {
  const [parents, leaves] = [new Set<number>(), new Set<number>()];
  for (const group of byStep(accesses)) {
    const [reads, writes] = [
      group.filter(({ isWrite }) => !isWrite).map(({ key }) => key),
      group.filter(({ isWrite }) => isWrite),
    ];
    for (const { key } of writes)
      (reads.includes(2 * key) && reads.includes(2 * key + 1) && writes.length === 1 ? parents : leaves).add(
        key,
      );
  }
  const highest = Math.max(...parents);
  const half = [profile.fullest.length / 2, highest + 1, 2 ** Math.ceil(Math.log2(highest + 1))].find(
    (size) =>
      Number.isInteger(size) &&
      highest < size &&
      2 * size <= MOST_NODES &&
      [...leaves].every((key) => key >= size && key < 2 * size),
  );
  if (parents.size < 2 || !half) return undefined;
  const ranges = new Map<number, readonly [number, number] | undefined>();
  for (let node = 2 * half - 1; node >= 1; node--) {
    const [left, right] = [ranges.get(2 * node), ranges.get(2 * node + 1)];
    ranges.set(
      node,
      node >= half
        ? [node - half, node - half]
        : left && right && left[1] + 1 === right[0]
          ? [left[0], right[1]]
          : undefined,
    );
  }
  return { root: 1, ranges };
}

export function segmentsIn(profile: Profile, { usage }: Surroundings): Segments | undefined {
  const accesses = usage.accessesOf([profile.fullest.object]);
  return accesses.length > 0
    ? (recursiveSegments(profile, accesses) ?? flatSegments(profile, accesses))
    : undefined;
}

/** If its items only ever swap with their parents: the index of its root. */
export function heapRoot(profile: Profile, { usage }: Surroundings): number | undefined {
  const swaps = byStep(usage.accessesOf(profile.objects).filter(({ isWrite }) => isWrite))
    .filter((writes) => writes.length === 2)
    .map((writes) => writes.map(({ key }) => key).sort((a, b) => a - b) as [number, number]);
  return [0, 1].find((root) => {
    // Taking the top swaps it with the last.
    const sifts = swaps.filter(([parent, child]) => parent !== root || child <= root + 2);
    const distinct = new Set(sifts.map(String)).size;
    return (
      distinct >= 3 &&
      sifts.every(([parent, child]) => (child - 1 + root) >> 1 === parent) &&
      sifts.some(([parent, child]) => child > parent + 1)
    );
  });
}

/** Each vertex's parent, by their names. A root has itself, or no vertex at all. */
export function parentsIn(
  slot: TraceSlot,
  length: number,
): Map<string, { parent: string | undefined; slot: TraceSlot }> {
  const rows = rowsOf(slot, length);
  const names = new Set(rows.map(([name]) => name));
  const nameIn = (item: TraceSlot) => (item.kind === "text" ? item.text.slice(1, -1) : `${item.number}`);
  return new Map(
    rows.map(([name, item]) => [
      name,
      { slot: item, parent: nameIn(item) !== name && names.has(nameIn(item)) ? nameIn(item) : undefined },
    ]),
  );
}

/** Whether, at every sample, following it from any item comes to an end. */
export function fitsForest({ candidate, length, fullest }: Profile): boolean {
  if (length > MOST_IN_FOREST + 1 || !/^(sequence|map)$/.test(fullest.kind)) return false;
  return candidate.samples.every((sample) => {
    const parents = parentsIn(sample, length);
    return [...parents].every(([name, { slot }]) => {
      let [at, hops]: [string | undefined, number] = [name, 0];
      for (; at !== undefined && hops <= parents.size; hops++) at = parents.get(at)?.parent;
      const isKnown =
        sample.kind === "map"
          ? /^(integer|text|none)$/.test(slot.kind)
          : /^(integer|none|unset)$/.test(slot.kind) && !(slot.number >= sample.length);
      return at === undefined && isKnown;
    });
  });
}

/** Whether what is read from it is where it is read next, up to an item that leads nowhere. */
export function isFollowed(profile: Profile, { usage }: Surroundings): boolean {
  const { fullest } = profile;
  const accesses = usage.accessesOf([fullest.object]);
  const codes = new Map(
    fullest
      .entries(profile.length)
      .map(({ key, slot }) => [slot.key, typeof key === "object" ? key.code : slot.key]),
  );
  const leadsTo = (code: number) => [...codes.values()].includes(code);
  const reads = accesses.filter(({ isWrite }) => !isWrite);
  const links = reads.flatMap(({ key, code }, at) =>
    leadsTo(code) && code !== codes.get(key) && code !== 0 ? [[code, at] as const] : [],
  );
  const followed = links.filter(([code, at]) =>
    reads.slice(at + 1, at + 4).some(({ key }) => codes.get(key) === code),
  );
  const roots = reads.filter(({ key, code }) => code === codes.get(key) || code < 0).length;
  const join = accesses.find(
    ({ key, code, isWrite }) => isWrite && codes.has(key) && leadsTo(code) && code !== codes.get(key),
  );
  // In a union-find, only a root is hung under another; a table of counts is written in order.
  const hangsRoots =
    join !== undefined &&
    reads.some(
      ({ step, key, code }) => step <= join.step && key === join.key && (code === codes.get(key) || code < 0),
    );
  return (
    hangsRoots &&
    roots >= 2 &&
    roots >= reads.length / 4 &&
    followed.length >= 0.8 * links.length &&
    (followed.length > 0 || roots === reads.length)
  );
}
