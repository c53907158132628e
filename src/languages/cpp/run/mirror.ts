import { type Code, Op, referenceTo } from "../../../trace/format.ts";
import type { ValueType } from "../layout.ts";
import type { Memory } from "./memory.ts";
import type { Region } from "./regions.ts";
import type { Raw, Scalar } from "./scalars.ts";
import type { Stream } from "./stream.ts";
import type { Touch, Watch } from "./watch.ts";

/** A type, with what it takes to report its values. */
export interface Kind {
  readonly id: number;
  readonly type: ValueType;
  /** If it takes one slot. */
  readonly scalar: Scalar | undefined;
  readonly isPointer: boolean;
  /** Whether it is a struct that points at its own type. */
  readonly isNode: boolean;
  /** How many objects of the trace one value needs at the least. */
  readonly objects: number;
}

/** What a mirror needs of all the rest. `world.ts` says what each does. */
export interface World {
  readonly memory: Memory;
  readonly stream: Stream;
  readonly watch: Watch<Mirror>;
  readonly unsettled: { settle(): void }[];
  readonly moment: number;
  kind(id: number): Kind;
  arrayOf(item: Kind, length: number): Kind;
  create(kind: Kind): number;
  mirror(kind: Kind, address: number, parent?: Mirror, key?: number): Mirror;
  selfContained(kind: Kind, address: number): Mirror | undefined;
  codeOf(kind: Kind, held: Held): Code;
  report(holder: Mirror, key: number, kind: Kind, raw: Raw, isStore: boolean): void;
  find(address: number, wanted?: Kind): LocatedSlot | undefined;
}

export type MirrorRegion = Region<Mirror>;

/** What a slot was last reported to hold. */
export type Held = Raw | Mirror;

/** A slot, and where in memory it is. */
export interface LocatedSlot {
  readonly holder: Mirror;
  readonly key: number;
  readonly kind: Kind;
  readonly address: number;
  readonly held: Held;
}

/** The bytes that may have changed. */
export type ByteRange = Pick<Touch<Mirror>, "from" | "to" | "isStore">;
export const EVERYTHING: ByteRange = { from: 0, to: Number.POSITIVE_INFINITY, isStore: false };

/**
 * Something in the program's memory, as the trace last heard of it: an object of the trace, and what
 * each of its slots holds. A mirror watches the memory that it alone reaches. Its own bytes are watched
 * by whatever it lies in, which passes changes on through `refresh`.
 */
export abstract class Mirror {
  readonly depth: number;
  /** The last step that heard how to reach it. */
  private revealedAt: number;
  private replacedAt: number;

  constructor(
    protected readonly world: World,
    readonly object: number,
    protected address: number,
    readonly parent?: Mirror,
    readonly key = 0,
  ) {
    this.depth = parent ? parent.depth + 1 : 0;
    // One that the program has just made is told of whole.
    this.revealedAt = this.replacedAt = world.stream.isQuiet ? -1 : world.moment;
  }

  /** Reports what has changed. `address` is where it is now, since a container may have moved it. */
  abstract refresh(address: number, span: ByteRange): void;
  /** Stops watching. The trace keeps its last state. */
  abstract release(): void;
  /** The slot that an address lies in. */
  abstract placeAt(address: number, region?: MirrorRegion): LocatedSlot | undefined;
  /** What follows its name to pick out a slot. */
  abstract accessor(key: number): string;

  /** Small things that the library replaces whole, such as a pair or a string, are told of as one value. */
  protected get isOneValue(): boolean {
    return false;
  }

  /** Whether its slots are the cells of something, and not variables. */
  get hasCells(): boolean {
    return true;
  }

  touched(touch: Touch<Mirror>): void {
    this.refresh(this.address, touch);
  }

  /** The program has given a region back to the allocator. */
  freed(_region: MirrorRegion): void {}

  nameOf(key: number): string {
    return (this.parent?.nameOf(this.key) ?? "") + this.accessor(key);
  }

  /** Reports a read, after those that lead to it, from which the trace names it. */
  read(key: number): void {
    if (!this.hasCells) return;
    this.reveal();
    this.world.stream.op(Op.Read, this.object, key);
  }

  write(key: number, code: Code, isStore = false): void {
    const { world, parent } = this;
    if (!world.stream.isQuiet && parent) {
      const isReplaced = this.replacedAt === world.moment;
      if (!this.isOneValue || (isStore && !isReplaced)) this.reveal();
      else if (!isReplaced) {
        this.replacedAt = world.moment;
        parent.write(this.key, referenceTo(this.object));
      }
    }
    world.stream.write(this.object, key, code);
  }

  private reveal(): void {
    if (this.revealedAt === this.world.moment) return;
    this.revealedAt = this.world.moment;
    this.parent?.read(this.key);
  }

  /** Brings one slot up to date, and returns what it now holds. */
  protected sync(key: number, kind: Kind, address: number, held: Held | undefined, span: ByteRange): Held {
    const { world } = this;
    if (kind.scalar) {
      const raw = kind.scalar.read(address, span.isStore);
      // A pointer that is stored again may point at something new in the same place.
      if (span.isStore || !Object.is(raw, held)) world.report(this, key, kind, raw, span.isStore);
      return raw;
    }
    if (held instanceof Mirror) {
      held.refresh(address, held.address === address ? span : EVERYTHING);
      return held;
    }
    const mirror = world.mirror(kind, address, this, key);
    this.write(key, referenceTo(mirror.object));
    return mirror;
  }
}

export function release(held: Held | undefined): void {
  if (held instanceof Mirror) held.release();
}

export const overlaps = ({ from, to }: ByteRange, address: number, { size }: ValueType): boolean =>
  address < to && address + size > from;
