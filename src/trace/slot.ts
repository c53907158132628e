import { FACTS } from "../languages/table.ts";
import { type Code, FALSE, Key, linkOf, NONE, objectOf, TRUE, UNSET } from "./format.ts";
import { repr, textOf } from "./repr.ts";
import type { Trace } from "./trace.ts";

export type ValueKind =
  | "unset"
  | "none"
  | "boolean"
  | "integer"
  | "float"
  | "text"
  | "sequence"
  | "set"
  | "map"
  | "record"
  | "other";

/**
 * A variable, a cell or a field, as it is at the end of one step. Asking for something that is not
 * there gives an unset slot and never throws, so a picture survives a reader's edits.
 */
export interface Slot {
  readonly kind: ValueKind;
  /** The value as a number: rounded if it is a huge integer, NaN if it is not numeric. */
  readonly number: number;
  /** The value, if it is an integer. */
  readonly integer: bigint | undefined;
  /** The value, if it is a boolean. */
  readonly boolean: boolean | undefined;
  /** The value as its language prints it, cut with "…" at 10 million characters. */
  readonly text: string;
  /** A string's characters, with no quotes; empty for anything else. */
  readonly string: string;
  /** Whether it has a value. */
  readonly isSet: boolean;
  /** How many items a container has; 0 for anything else. */
  readonly length: number;
  /** The last step that assigned it; undefined while it has the value its container began with. */
  readonly writtenAt: number | undefined;
  readonly justWritten: boolean;
  readonly justRead: boolean;
  /** Follows indexes of sequences, keys of maps and names of fields. */
  at(...path: readonly (number | string)[]): Slot;
  /** A sequence's or a set's items, or a map's or a record's values. */
  items(): Slot[];
  /** The `number` of each of its items. */
  numbers(): number[];
  /** The `text` of each of its items. */
  texts(): string[];
  /** The `numbers` of each of its items. */
  rows(): number[][];
  /** Whether it was assigned later than the other, or after a step. */
  isNewerThan(other: Slot | number | undefined): boolean;
  /** The same place at the end of the step before. */
  readonly before: Slot;
  /** The same place at the end of another step. */
  asOf(step: number): Slot;
  /** Whether the two are the same place. */
  is(other: Slot): boolean;
  /** Whether the two hold the same simple value, or the very same container. */
  equals(other: Slot): boolean;
}

export interface Entry {
  /** An index, a field's name, or the slot that holds a map's key. */
  readonly key: number | string | TraceSlot;
  readonly slot: TraceSlot;
}

const NOWHERE = -1;

export class TraceSlot implements Slot {
  /** The write that it shows, or -1. */
  readonly write: number;
  readonly code: Code;

  /** `unwritten` is the value that it has if no write reached it. */
  constructor(
    readonly trace: Trace,
    readonly step: number,
    readonly owner: number,
    readonly key: number,
    private readonly unwritten: Code = UNSET,
  ) {
    this.write = owner === NOWHERE ? -1 : trace.writeAt(owner, key, step);
    this.code = this.write < 0 ? unwritten : trace.writes.value.get(this.write);
  }

  /** A value that is kept nowhere, such as what a call returned. */
  static holding(trace: Trace, step: number, code: Code): TraceSlot {
    return new TraceSlot(trace, step, NOWHERE, 0, code);
  }

  /** A variable of a frame or, if it is another name for a slot, that slot. */
  static variable(trace: Trace, step: number, frame: number, key: number): TraceSlot {
    const slot = new TraceSlot(trace, step, frame, key);
    const linked = slot.object < 0 ? UNSET : trace.codeAt(frame, linkOf(key), step);
    if (linked === UNSET) return slot;
    return new TraceSlot(trace, step, slot.object, linked, trace.codeAt(slot.object, Key.Fill, step));
  }

  /** The container that it refers to, or -1. */
  get object(): number {
    return objectOf(this.code);
  }

  /** Whether two slots that refer to its container are aliases. Not so of what stands in for a huge array's untouched rows. */
  get isShareable(): boolean {
    const { trace, object, write, owner } = this;
    if (object < 0 || trace.typeOf(object).name === "tuple") return false;
    return write >= 0 || owner === NOWHERE || FACTS[trace.program.language].fillsWithAliases;
  }

  get kind(): ValueKind {
    const { code, object, trace } = this;
    if (code % 1 === 0) return "integer";
    if (object >= 0) {
      const type = trace.typeOf(object);
      return type.kind === "frame" ? "other" : type.style === "text" ? "text" : type.kind;
    }
    if (code === UNSET) return "unset";
    if (code === NONE) return "none";
    if (code === TRUE || code === FALSE) return "boolean";
    const kind = trace.constantOf(code)?.[0];
    if (kind === "character") return "text";
    return !kind || kind === "word" || kind === "opaque" || kind === "definition" ? "other" : kind;
  }

  get number(): number {
    if (this.code % 1 === 0) return this.code;
    const constant = this.trace.constantOf(this.code);
    if (constant?.[0] === "float") return Number(constant[1].replace("inf", "Infinity"));
    return Number(this.integer);
  }

  get integer(): bigint | undefined {
    if (this.code % 1 === 0) return BigInt(this.code);
    const constant = this.trace.constantOf(this.code);
    if (constant?.[0] !== "integer") return undefined;
    const digits = constant[1];
    return digits.startsWith("-") ? -BigInt(digits.slice(1)) : BigInt(digits);
  }

  get boolean(): boolean | undefined {
    return this.kind === "boolean" ? this.code === TRUE : undefined;
  }

  get text(): string {
    return repr(this);
  }

  get string(): string {
    return this.kind === "text" ? textOf(this) : "";
  }

  get isSet(): boolean {
    return this.kind !== "unset";
  }

  get length(): number {
    if (this.object < 0) return 0;
    if (this.kind === "record") return this.entries().length;
    const length = this.trace.codeAt(this.object, Key.Length, this.step);
    return length === UNSET ? 0 : length;
  }

  get writtenAt(): number | undefined {
    if (this.write < 0) return undefined;
    const { trace, owner } = this;
    const step = trace.stepOfWrite(this.write);
    const original = trace.typeOf(owner).kind !== "frame" && step === trace.objects.step.get(owner);
    return original || trace.isQuiet(this.write) ? undefined : step;
  }

  get justWritten(): boolean {
    return this.write >= this.trace.steps.firstWrite.get(this.step) && this.writtenAt === this.step;
  }

  get justRead(): boolean {
    return readsAt(this.trace, this.step).has(`${this.owner}:${this.key}`);
  }

  at(...path: readonly (number | string)[]): TraceSlot {
    let slot: TraceSlot = this;
    for (const key of path) slot = slot.child(key);
    return slot;
  }

  items(): TraceSlot[] {
    return this.entries().map((entry) => entry.slot);
  }

  numbers(): number[] {
    return this.items().map((item) => item.number);
  }

  texts(): string[] {
    return this.items().map((item) => item.text);
  }

  rows(): number[][] {
    return this.items().map((item) => item.numbers());
  }

  isNewerThan(other: Slot | number | undefined): boolean {
    return (this.writtenAt ?? 0) > ((typeof other === "object" ? other.writtenAt : other) ?? 0);
  }

  get before(): TraceSlot {
    return this.asOf(this.step - 1);
  }

  asOf(step: number): TraceSlot {
    return new TraceSlot(this.trace, step, this.owner, this.key, this.unwritten);
  }

  is(other: Slot): boolean {
    const { owner, key } = other as TraceSlot;
    return owner !== NOWHERE && owner === this.owner && key === this.key;
  }

  equals(other: Slot): boolean {
    if (this.code === (other as TraceSlot).code) return true;
    // Constants are not always shared, so equal ones may have different codes.
    const isSimple = this.object < 0 || this.kind === "text";
    return isSimple && this.code % 1 !== 0 && this.kind === other.kind && this.text === other.text;
  }

  /** Up to `limit` of a container's entries in their order, from the one at `from`. */
  entries(limit = Number.POSITIVE_INFINITY, from = 0): Entry[] {
    const { trace, step, object } = this;
    const kind = object < 0 ? undefined : trace.typeOf(object).kind;
    if (kind === "sequence") {
      const start = trace.startAt(object, step);
      const fill = trace.codeAt(object, Key.Fill, step);
      const end = Math.min(this.length, from + limit);
      const entries: Entry[] = [];
      for (let key = from; key < end; key++) {
        entries.push({ key, slot: new TraceSlot(trace, step, object, start + key, fill) });
      }
      return entries;
    }
    if (kind === "record") {
      return trace
        .fieldsOf(object)
        .map((key, field) => ({ key, slot: new TraceSlot(trace, step, object, field) }))
        .filter(({ slot }) => slot.code !== UNSET)
        .slice(from, from + limit);
    }
    if (kind !== "map" && kind !== "set") return [];
    return this.keys(from + limit)
      .slice(from, from + limit)
      .map((key, index) => ({
        key: kind === "set" ? from + index : key,
        slot: new TraceSlot(trace, step, object, key.key + 1),
      }));
  }

  /** At least the first `wanted`. */
  private keys(wanted: number): TraceSlot[] {
    const { trace, step, object } = this;
    const keys: TraceSlot[] = [];
    let linked = trace.codeAt(object, Key.First, step);
    if (linked !== UNSET) {
      for (const most = Math.min(wanted, this.length); keys.length < most && linked !== UNSET; ) {
        keys.push(new TraceSlot(trace, step, object, linked));
        linked = trace.codeAt(object, linkOf(linked), step);
      }
      return keys;
    }
    for (let key = 0, { length } = this; keys.length < length; key += 2) {
      const slot = new TraceSlot(trace, step, object, key);
      if (slot.write < 0) break;
      if (slot.code !== UNSET) keys.push(slot);
    }
    return keys.sort((a, b) => a.write - b.write);
  }

  private child(key: number | string): TraceSlot {
    const { trace, step } = this;
    const found =
      this.kind === "sequence"
        ? Number.isInteger(key) && (key as number) >= 0 && this.entries(1, key as number)[0]
        : this.entries().find((entry) =>
            entry.key instanceof TraceSlot ? entry.key.matches(key) : entry.key === key,
          );
    return found ? found.slot : TraceSlot.holding(trace, step, UNSET);
  }

  private matches(key: number | string): boolean {
    return typeof key === "number" ? this.number === key : this.kind === "text" && this.string === key;
  }
}

/** A picture asks about every cell, so the last step's reads are kept as a set. */
const lastReads = new WeakMap<Trace, { step: number; places: Set<string> }>();

function readsAt(trace: Trace, step: number): Set<string> {
  let last = lastReads.get(trace);
  if (last?.step !== step) {
    last = { step, places: new Set(trace.readsOf(step).map((read) => `${read.object}:${read.key}`)) };
    lastReads.set(trace, last);
  }
  return last.places;
}
