import { Key, referenceTo } from "../../../trace/format.ts";
import type { SequenceType, ValueType } from "../layout.ts";
import { extentOf } from "./extent.ts";
import { EVERYTHING, type Held, Mirror, type Place, release, type Span } from "./mirror.ts";
import { Pattern } from "./pattern.ts";
import { LARGEST_VALUE } from "./record.ts";
import type { Raw } from "./scalars.ts";
import type { Region, Touch } from "./watch.ts";
import type { Kind, World } from "./world.ts";

/** Below these, it is not worth finding what most items have in common. */
const FEWEST_FILLED = 4;
const FEWEST_REFILLED = 64;
const FEWEST_FOLDED_OBJECTS = 2048;
/** Items that arrive a few at a time are each a write, whatever their value. */
const MOST_PUSHED = 2;
const PUSHED: Span = { ...EVERYTHING, isStore: true };

/**
 * Items in order. Those that are alike and have never changed share one value, the fill, so that a huge
 * array costs only the part in use. One with parts gets an object of its own when it is first touched.
 */
export abstract class SequenceMirror extends Mirror {
  protected readonly type: ValueType<SequenceType>;
  protected readonly item: Kind;
  protected readonly stride: number;
  /** The key of the first item, and that after the last. */
  protected start = 0;
  protected end = 0;
  /** By key, and sparse: an item that is absent has the fill. */
  protected readonly held: Held[] = [];
  private fill: Raw | undefined;
  private pattern: Pattern | undefined;
  private hasLength = false;

  constructor(world: World, kind: Kind, address: number, parent?: Mirror, key?: number) {
    super(world, world.create(kind), address, parent, key);
    this.type = kind.type as ValueType<SequenceType>;
    this.item = world.kind(this.type.item);
    this.stride = this.item.type.size;
  }

  get length(): number {
    return this.end - this.start;
  }

  protected override get isOneValue(): boolean {
    const { storage, name, size } = this.type;
    const isItem = storage === "array" && name !== "[]" && size <= LARGEST_VALUE && this.parent?.hasCells === true;
    return isItem || storage === "string" || storage === "optional";
  }

  accessor(key: number): string {
    return `[${key - this.start}]`;
  }

  release(): void {
    if (!this.item.scalar) for (const held of Object.values(this.held)) release(held);
  }

  protected place(key: number, address: number): Place | undefined {
    if (key < this.start || key >= this.end) return undefined;
    const held = this.held[key] ?? (this.item.scalar ? this.held[key] === null ? null : (this.fill ?? null) : this.unfold(key, address));
    return { holder: this, key, kind: this.item, address, held };
  }

  protected resize(start: number, end: number): void {
    if (!this.item.scalar) {
      const drop = (key: number) => {
        if (!(this.held[key] instanceof Mirror)) return;
        release(this.held[key]);
        this.held[key] = null;
      };
      for (let key = this.start; key < Math.min(start, this.end); key++) drop(key);
      for (let key = Math.max(end, this.start); key < this.end; key++) drop(key);
    }
    if (start !== this.start) this.write(Key.Start, start);
    if (end - start !== this.length || !this.hasLength) this.write(Key.Length, end - start);
    [this.start, this.end, this.hasLength] = [start, end, true];
  }

  /** Brings up to date the items from `first` to before `past`. That with key 0 would be at `base`. */
  protected scan(base: number, first: number, past: number, span: Span): void {
    const { held, item, stride, fill, pattern } = this;
    const from = Math.max(first, this.start, Math.floor((span.from - base) / stride));
    const to = Math.min(past, this.end, Math.ceil((span.to - base) / stride));
    for (let key = from; key < to; key++) {
      const address = base + key * stride;
      let known = held[key];
      if (item.scalar) {
        if (!span.isStore && Object.is(item.scalar.read(address, false), known === undefined ? fill : known)) continue;
      } else if (known === undefined && pattern) {
        if (!span.isStore && pattern.matches(address, span.from, span.to)) continue;
        if (span !== EVERYTHING && span !== PUSHED) known = this.unfold(key, address);
      }
      held[key] = this.sync(key, item, address, known, span);
    }
  }

  /** Of the items that have just been added. */
  protected arrivals(count: number): Span {
    return count <= MOST_PUSHED ? PUSHED : EVERYTHING;
  }

  /** Makes what most items now hold the fill. If it changes, all that had the old one must be scanned. */
  protected refill(base: number): boolean {
    const { world, item, stride, length } = this;
    const [middle, ...others] = [2, 1, 3].map((quarter) => base + Math.floor((length * quarter) / 4) * stride) as [number, number];
    const { scalar } = item;
    if (scalar) {
      const raw = scalar.read(middle, false);
      const isCommon = others.every((address) => Object.is(scalar.read(address, false), raw));
      if (!isCommon || Object.is(raw, this.fill) || (item.isPointer && raw) || this.type.storage === "string") return false;
      this.fill = raw;
      world.report(this, Key.Fill, item, raw, false);
      return true;
    }
    if (length * item.objects < FEWEST_FOLDED_OBJECTS || this.pattern?.matches(middle)) return false;
    const pattern = new Pattern(world.memory, middle, stride);
    const shared = others.every((address) => pattern.matches(address)) && world.selfContained(item, middle);
    if (!shared) return false;
    this.pattern = pattern;
    this.write(Key.Fill, referenceTo(shared.object));
    return true;
  }

  /** The first key from which items are not all plainly the fill. */
  protected skipFilled(base: number): number {
    const { stride, length } = this;
    const { words } = this.world.memory;
    const [first, past] = [base >>> 2, (base + length * stride) >>> 2];
    const isFilled = this.pattern?.matches(base) ?? Object.is(this.item.scalar?.read(base, false), this.fill ?? "none");
    if (!isFilled || base % 4 !== 0 || this.held.length > 0 || stride < 1) return 0;
    const period = stride % 4 === 0 ? stride / 4 : stride;
    if (stride % 4 !== 0 && words[first] !== (words[first] as number & 0xff) % 256 * 0x01010101) return 0;
    let at = first + (stride % 4 === 0 ? period : 1);
    for (const back = at - first; at < past && words[at] === words[at - back]; ) at++;
    return Math.floor(((Math.min(at, past) - first) * 4) / stride);
  }

  private unfold(key: number, address: number): Held {
    const { pattern, world, item } = this;
    const make = () => world.stream.quietly(() => this.sync(key, item, address, undefined, EVERYTHING));
    this.held[key] = pattern ? pattern.whileRestored(address, make) : null;
    return this.held[key];
  }
}

/** An array, a vector or a string: its items lie side by side, in its own bytes or elsewhere. */
export class ContiguousMirror extends SequenceMirror {
  base = 0;
  private region: Region | undefined;

  refresh(address: number, span: Span): void {
    const { world, region, end: oldLength } = this;
    const { base, length, room } = extentOf(world.memory, this.type, this.stride, address);
    const hasMoved = base !== this.base || (room > 0 && !(region?.isLive && region.end === base + room));
    [this.address, this.base] = [address, base];
    if (hasMoved) {
      world.watch.remove(region);
      this.region = room > 0 ? world.watch.add(base, room, this) : undefined;
    }
    this.resize(0, length);
    const kept = Math.min(oldLength, length);
    const isMostlyNew = kept === 0 ? length >= FEWEST_FILLED : length >= FEWEST_REFILLED && (hasMoved || kept < length / 2);
    if (isMostlyNew && this.refill(base)) this.scan(base, this.skipFilled(base), length, EVERYTHING);
    else {
      if (hasMoved) this.scan(base, 0, kept, EVERYTHING);
      else if (room === 0 && kept > 0) this.changed(span);
      this.scan(base, kept, length, this.arrivals(length - kept));
    }
  }

  override touched(touch: Touch): void {
    this.changed(touch);
  }

  override release(): void {
    super.release();
    this.world.watch.remove(this.region);
  }

  placeAt(address: number, region?: Region): Place | undefined {
    // Its own bytes are not its items, if those are elsewhere.
    if (region !== this.region && this.region) return undefined;
    const key = Math.floor((address - this.base) / this.stride);
    return this.place(key, this.base + key * this.stride);
  }

  private changed(span: Span): void {
    const { base, length, stride } = this;
    const covered = Math.min(span.to, base + length * stride) - Math.max(span.from, base);
    const isWide = length >= FEWEST_REFILLED && covered > (length * stride) / 2 + 2 * LARGEST_VALUE;
    this.scan(base, 0, length, isWide && this.refill(base) ? EVERYTHING : span);
  }
}
