import type { TraceSlot } from "../trace/slot.ts";
import { itemsOf, type Scope } from "./scope.ts";
import type { Candidate } from "./survey.ts";
import type { Usage } from "./usage.ts";
import { cellsOf, lengthOf } from "./values.ts";

/** Up to this length an array is drawn whole, used or not. */
const DRAWN_WHOLE = 24;
const MOST_ROWS = 2000;
const RECENT_STEPS = 200;
const CLOSER_LOOKS = 16;

/** How much of a container the run uses, and what it looks like at its fullest. */
export class Profile {
  readonly name: string;
  readonly fullest: TraceSlot;
  /** A few of its samples, the fullest among them. */
  readonly looks: TraceSlot[];
  /** The part in use, of itself and of its items. */
  readonly length: number;
  readonly breadth: number;
  /** Each container that it has been. */
  readonly objects: ReadonlySet<number>;
  /** Whether it is only declared, or filled. */
  readonly isUnused: boolean;
  readonly touches: number;
  readonly writes: number;

  constructor(
    readonly candidate: Candidate,
    private readonly usage: Usage,
  ) {
    const { samples, name } = candidate;
    this.name = name;
    const stride = Math.ceil(samples.length / CLOSER_LOOKS);
    const longest = samples.reduce((best, sample) => (lengthOf(sample) >= lengthOf(best) ? sample : best));
    const looks = [...samples.filter((_, at) => at % stride === 0), samples.at(-1) as TraceSlot, longest];
    const rows = looks.map((sample) =>
      sample.length < 5000 || sample.kind === "sequence" ? itemsOf(sample) : [],
    );
    const bulks = looks.map((sample, at) =>
      (rows[at] ?? []).reduce((sum, row) => sum + lengthOf(row), lengthOf(sample)),
    );
    this.looks = looks;
    this.fullest = looks[bulks.lastIndexOf(Math.max(...bulks))] as TraceSlot;
    this.objects = new Set(samples.map(({ object }) => object));
    this.length = this.usedRows() ?? Math.max(...samples.map((sample) => this.usedOf([sample])));
    this.breadth = this.usedOf(rows.flatMap((each) => each.slice(0, this.length)));
    const objects = [...new Set([...samples, ...rows.flat()].map(({ object }) => object))];
    const total = (counts: Int32Array) => objects.reduce((sum, object) => sum + (counts[object] ?? 0), 0);
    [this.touches, this.writes] = [total(usage.touches), total(usage.writes)];
    const isSpare =
      lengthOf(this.fullest) > DRAWN_WHOLE &&
      this.items().every((item) => item.object < 0 && (item.write < 0 || item.equals(this.fullest.at(0))));
    this.isUnused = isSpare && [...this.objects].every((object) => (usage.highest[object] ?? -1) < 0);
  }

  /** The items in use, at its fullest. */
  items(limit = 64): TraceSlot[] {
    return itemsOf(this.fullest, Math.min(limit, this.length));
  }

  /** The length of the longest label among its first items. */
  widest(limit: number): number {
    return Math.max(
      1,
      ...this.looks
        .flatMap((look) => cellsOf(look, 0, Math.min(limit, this.length)))
        .map(({ text }) => text.length),
    );
  }

  /** Of a long list of rows: how many are in use, if that is only the first few. */
  private usedRows(): number | undefined {
    const { fullest, usage } = this;
    const rows =
      fullest.kind === "sequence" && fullest.length > DRAWN_WHOLE ? itemsOf(fullest, MOST_ROWS) : [];
    if (rows.length === 0 || !rows.every(({ kind }) => /^(sequence|set|map)$/.test(kind))) return undefined;
    const isUsed = (row: TraceSlot) =>
      (usage.highest[row.object] ?? -1) >= 0 || (row.length > 0 && row.length !== rows.at(-1)?.length);
    const used = rows.findLastIndex(isUsed) + 1;
    const goesOn =
      fullest.length > MOST_ROWS && (usage.highest[fullest.object] ?? 0) >= MOST_ROWS && used > MOST_ROWS / 2;
    return used > 0 && !goesOn && used < rows.length ? used : undefined;
  }

  private usedOf(slots: readonly TraceSlot[]): number {
    const whole = Math.max(0, ...slots.map(lengthOf));
    const isPadded = (slot: TraceSlot) => {
      const [before, last] =
        slot.kind === "sequence"
          ? slot.entries(2, Math.max(0, slot.length - 2)).map((entry) => entry.slot)
          : [];
      // As `[0] * n` and `range(n)` leave it.
      return (
        last !== undefined &&
        (last.write < 0 || last.code === before?.code || last.number === slot.length - 1)
      );
    };
    const isFixed = (slot: TraceSlot) => slot.object >= 0 && slot.trace.typeOf(slot.object).name === "[]";
    // An array that is declared larger than it need be ends where the run stops touching it.
    const used = slots.map((slot) =>
      isPadded(slot) || isFixed(slot)
        ? Math.min(slot.length, (this.usage.highest[slot.object] ?? -1) + 1)
        : lengthOf(slot),
    );
    return whole <= DRAWN_WHOLE && !slots.some(isFixed)
      ? whole
      : Math.max(0, ...used) || Math.min(whole, DRAWN_WHOLE);
  }
}

/** The index of a container that was last read or written, looking a little way back. */
export function lastTouched({ trace, step }: Scope, object: number): number | undefined {
  for (let at = step; at > Math.max(0, step - RECENT_STEPS); at--) {
    const first = Math.max(trace.steps.firstWrite.get(at), trace.writesBy(at) - 64);
    const written = Array.from({ length: trace.writesBy(at) - first }, (_, offset) => first + offset);
    const places = [
      ...trace.readsOf(at).slice(-64),
      ...written.map((write) => ({
        object: trace.writes.object.get(write),
        key: trace.writes.keyOf(write),
      })),
    ];
    const start = trace.startAt(object, at);
    const place = places.findLast((each) => each.object === object && each.key >= start);
    if (place) return place.key - start;
  }
  return undefined;
}

/** The first of `count` indexes to show so that `focus` is among them. It moves by half its width, so seldom. */
export function windowStart(focus: number | undefined, count: number, length: number): number {
  const half = Math.ceil(count / 2);
  const start = Math.floor(((focus ?? 0) - count / 4) / half) * half;
  return Math.max(0, Math.min(start, length - count));
}
