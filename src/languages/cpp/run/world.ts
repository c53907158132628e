import { type Code, referenceTo } from "../../../trace/format.ts";
import { VARIABLE_LENGTH, type ValueType } from "../layout.ts";
import { ContiguousMirror } from "./contiguous.ts";
import { DequeMirror } from "./deque.ts";
import { LinkedMirror } from "./linked.ts";
import type { Memory } from "./memory.ts";
import { EVERYTHING, type Held, type Kind, type LocatedSlot, Mirror, type World } from "./mirror.ts";
import { Pointers } from "./pointers.ts";
import { printedAs } from "./printed.ts";
import { RecordMirror } from "./record.ts";
import { type Raw, type Scalar, scalarFor } from "./scalars.ts";
import type { Stream } from "./stream.ts";
import { Watch } from "./watch.ts";

/** How far into a block of the allocator the first watched thing can be. */
const FREED_REACH = 64;

/** All that is mirrored of a program's memory. */
export class MirroredMemory implements World {
  readonly watch: Watch<Mirror>;
  readonly pointers: Pointers = new Pointers(this);
  unsettled: LinkedMirror[] = [];
  /** Changes with each step. */
  moment = 0;
  private readonly types: ValueType[];
  private readonly kinds: Kind[] = [];
  private readonly traceTypes: number[] = [];
  private readonly arrays = new Map<string, Kind>();
  private readonly blank: Code;
  /** What has to wait until all else is up to date: it depends on what an address holds. */
  private waiting: (() => void)[] = [];

  constructor(
    readonly memory: Memory,
    readonly stream: Stream,
    types: readonly ValueType[],
  ) {
    this.types = [...types];
    this.watch = new Watch(memory);
    this.blank = stream.constant("unset", "?");
  }

  kind(id: number): Kind {
    return this.kinds[id] ?? this.describe(id);
  }

  arrayOf(item: Kind, length: number): Kind {
    const name = `${item.id}[${length}]`;
    const { size, alignment } = item.type;
    const type = {
      kind: "sequence",
      storage: "array",
      name: "[]",
      item: item.id,
      length,
      size: size * length,
      alignment,
    } as const;
    const kind = this.arrays.get(name) ?? this.kind(this.types.push(type) - 1);
    this.arrays.set(name, kind);
    return kind;
  }

  /** Such an array has no gap after it. */
  isVariableArray({ type }: Kind): boolean {
    return this.arrays.get(type.kind === "sequence" ? `${type.item}[${type.length}]` : "")?.type === type;
  }

  /** A type with its unknown lengths taken in turn from `lengths`. */
  sized(kind: Kind, lengths: number[]): Kind {
    const { type } = kind;
    if (lengths.length === 0 || type.kind !== "sequence") return kind;
    const length = type.length === VARIABLE_LENGTH ? (lengths.shift() as number) : type.length;
    return this.arrayOf(this.sized(this.kind(type.item), lengths), length);
  }

  /** Makes an object of the trace. */
  create({ id, type }: Kind): number {
    this.traceTypes[id] ??= this.stream.addType(...printedAs(type));
    return this.stream.create(this.traceTypes[id]);
  }

  mirror(kind: Kind, address: number, parent?: Mirror, key?: number): Mirror {
    const { type } = kind;
    const isDeque = type.kind === "sequence" && type.storage === "deque";
    const Class =
      type.kind === "record"
        ? RecordMirror
        : type.kind === "linked"
          ? LinkedMirror
          : isDeque
            ? DequeMirror
            : ContiguousMirror;
    const mirror = new Class(this, kind, address, parent, key);
    mirror.refresh(address, EVERYTHING);
    return mirror;
  }

  /** A copy of a value, made quietly, if its own bytes are all there is to it. */
  selfContained(kind: Kind, address: number): Mirror | undefined {
    const [regions, waiting] = [this.watch.added, this.waiting.length];
    const mirror = this.stream.quietly(() => this.mirror(kind, address));
    const isAlone = this.watch.added === regions && this.waiting.length === waiting;
    mirror.release();
    return isAlone ? mirror : undefined;
  }

  /** The value at an address, such as one that is being returned. */
  valueAt(kind: Kind, address: number): Code {
    if (kind.scalar) {
      const raw = kind.scalar.read(address, true);
      const target =
        kind.type.kind === "pointer" && kind.type.role === "reference" && this.kind(kind.type.target);
      const code = target && raw ? this.valueAt(target, raw as number) : this.codeOf(kind, raw);
      this.settle();
      return code;
    }
    const known = this.find(address, kind)?.held;
    if (known instanceof Mirror) return referenceTo(known.object);
    const mirror = this.mirror(kind, address);
    this.settle();
    mirror.release();
    return referenceTo(mirror.object);
  }

  codeOf(kind: Kind, held: Held): Code {
    if (held === null) return this.blank;
    if (held instanceof Mirror) return referenceTo(held.object);
    return kind.isPointer && held
      ? this.pointers.codeOf(kind, held as number)
      : (kind.scalar as Scalar).code(held);
  }

  report(holder: Mirror, key: number, kind: Kind, raw: Raw, isStore: boolean): void {
    if (kind.isPointer && raw) this.later(() => holder.write(key, this.codeOf(kind, raw), isStore));
    else holder.write(key, this.codeOf(kind, raw), isStore);
  }

  later(work: () => void): void {
    this.waiting.push(work);
  }

  /** Reports all that has changed in memory. */
  catchUp(): void {
    if (this.watch.hasNews) {
      for (const touch of this.watch.take()) if (touch.region.isLive) touch.region.owner.touched(touch);
    }
    if (this.unsettled.length === 0) return;
    for (const mirror of this.unsettled) mirror.settle();
    this.unsettled = [];
  }

  /** Does what was left for later. A long chain of new nodes is followed here, and not by recursion. */
  settle(): void {
    if (this.waiting.length === 0) return;
    for (const work of this.waiting) work();
    this.waiting = [];
  }

  /** Returns whether it was on show. */
  freed(address: number, bytes: number): boolean {
    let wasShown = this.pointers.freed(address);
    if (!this.watch.mayHold(address) && !this.watch.mayHold(address + FREED_REACH)) return wasShown;
    for (const region of this.watch.within(address, address + Math.min(bytes, FREED_REACH))) {
      if (!region.isLive) continue;
      wasShown = true;
      region.owner.freed(region);
      this.watch.remove(region);
    }
    return wasShown;
  }

  /** The outermost slot at an address that has the wanted type or, with none given, the innermost. */
  find(address: number, wanted?: Kind): LocatedSlot | undefined {
    if (!this.watch.mayHold(Math.floor(address))) return undefined;
    for (const region of this.watch.within(Math.floor(address), Math.floor(address) + 1)) {
      let place = region.owner.placeAt(address, region);
      while (place && !(wanted ? this.isA(place, wanted, address) : place.kind.scalar))
        place = place.held instanceof Mirror ? place.held.placeAt(address) : undefined;
      if (place) return place;
    }
    return undefined;
  }

  private isA({ kind, address: start }: LocatedSlot, wanted: Kind, address: number): boolean {
    if (start === address && this.isSame(kind.type, wanted.type)) return true;
    return (
      kind.type.kind === "record" &&
      kind.type.bases.some(({ type, offset }) => type === wanted.id && start + offset === address)
    );
  }

  /** Arrays and pointers have a description for each spelling, and a queue is the container inside it. */
  private isSame(type: ValueType | undefined, wanted: ValueType | undefined): boolean {
    if (type === wanted) return true;
    if (type?.kind === "pointer" && wanted?.kind === "pointer")
      return type.role === wanted.role && this.isSame(this.types[type.target], this.types[wanted.target]);
    if (type?.kind !== "sequence" || wanted?.kind !== "sequence" || type.storage !== wanted.storage)
      return false;
    const isAsLong = wanted.length === VARIABLE_LENGTH || wanted.length === type.length;
    return isAsLong && this.isSame(this.types[type.item], this.types[wanted.item]);
  }

  private describe(id: number): Kind {
    const type = this.types[id] as ValueType;
    const scalar = scalarFor(type, this.memory, this.stream);
    const leadsHome = (part: ValueType | undefined): boolean =>
      part?.kind === "pointer"
        ? part.target === id
        : part?.kind === "sequence" && leadsHome(this.types[part.item]);
    const members = type.kind === "record" ? type.members : [];
    const inline =
      type.kind === "sequence" && type.storage === "array" ? type.length * this.kind(type.item).objects : 0;
    this.kinds[id] = {
      id,
      type,
      scalar,
      isPointer: type.kind === "pointer" || type.kind === "position",
      isNode: members.some((member) => leadsHome(this.types[member.type])),
      objects: scalar
        ? 0
        : members.reduce((sum, member) => sum + this.kind(member.type).objects, 1 + Math.max(0, inline)),
    };
    return this.kinds[id];
  }
}
