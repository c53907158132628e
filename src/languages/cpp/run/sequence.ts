import { Key, referenceTo } from "../../../trace/format.ts";
import type { SequenceType, ValueType } from "../layout.ts";
import type { Kind, World } from "./mirror.ts";
import { type ByteRange, EVERYTHING, type Held, type LocatedSlot, Mirror, release } from "./mirror.ts";
import { Pattern } from "./pattern.ts";
import { LARGEST_VALUE } from "./record.ts";
import type { Raw } from "./scalars.ts";

/** With fewer objects than this, each item may as well have its own. */
const FEWEST_FOLDED_OBJECTS = 2048;
/** Items that arrive a few at a time are each a write, whatever their value. */
const MOST_PUSHED = 2;
const PUSHED: ByteRange = { ...EVERYTHING, isStore: true };

/** What each item holds, by key. It is sparse, and a deque's keys may be negative. */
class Items {
  private readonly ahead: Held[] = [];
  private readonly behind: Held[] = [];

  get isEmpty(): boolean {
    return this.ahead.length + this.behind.length === 0;
  }

  get all(): Held[] {
    return [...Object.values(this.ahead), ...Object.values(this.behind)];
  }

  get(key: number): Held | undefined {
    return key >= 0 ? this.ahead[key] : this.behind[~key];
  }

  set(key: number, held: Held): Held {
    if (key >= 0) this.ahead[key] = held;
    else this.behind[~key] = held;
    return held;
  }
}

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
  /** An item that is absent has the fill. */
  private readonly held = new Items();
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
    const isItem =
      storage === "array" && name !== "[]" && size <= LARGEST_VALUE && this.parent?.hasCells === true;
    return isItem || storage === "string" || storage === "optional";
  }

  accessor(key: number): string {
    return `[${key - this.start}]`;
  }

  release(): void {
    if (!this.item.scalar) this.held.all.forEach(release);
  }

  protected place(key: number, address: number): LocatedSlot | undefined {
    if (key < this.start || key >= this.end) return undefined;
    let held = this.held.get(key);
    if (held === undefined) held = this.item.scalar ? (this.fill ?? null) : this.unfold(key, address);
    return { holder: this, key, kind: this.item, address, held };
  }

  protected resize(start: number, end: number): void {
    if (!this.item.scalar) {
      const drop = (key: number) => {
        const held = this.held.get(key);
        release(held);
        // The trace still has it, so whatever comes to this key must be written.
        if (held) this.held.set(key, null);
      };
      for (let key = this.start; key < Math.min(start, this.end); key++) drop(key);
      for (let key = Math.max(end, this.start); key < this.end; key++) drop(key);
    }
    if (start !== this.start) this.write(Key.Start, start);
    if (end - start !== this.length || !this.hasLength) this.write(Key.Length, end - start);
    this.start = start;
    this.end = end;
    this.hasLength = true;
  }

  /** Brings up to date the items from `first` to before `past`. That with key 0 would be at `base`. */
  protected scan(base: number, first: number, past: number, span: ByteRange): void {
    const { held, item, stride, fill, pattern } = this;
    const from = Math.max(first, this.start, Math.floor((span.from - base) / stride));
    const to = Math.min(past, this.end, Math.ceil((span.to - base) / stride));
    for (let key = from; key < to; key++) {
      const address = base + key * stride;
      let known = held.get(key);
      if (item.scalar) {
        if (!span.isStore && Object.is(item.scalar.read(address, false), known === undefined ? fill : known))
          continue;
      } else if (known === undefined && pattern) {
        if (!span.isStore && pattern.matches(address, span.from, span.to)) continue;
        if (span !== EVERYTHING && span !== PUSHED) known = this.unfold(key, address);
      }
      held.set(key, this.sync(key, item, address, known, span));
    }
  }

  /** Of the items that have just been added. */
  protected arrivals(count: number): ByteRange {
    return count <= MOST_PUSHED ? PUSHED : EVERYTHING;
  }

  /** Makes what most items now hold the fill. If it changes, all that had the old one must be scanned. */
  protected refill(base: number): boolean {
    const { world, item, stride, length } = this;
    const [middle, ...others] = [2, 1, 3].map(
      (quarter) => base + Math.floor((length * quarter) / 4) * stride,
    ) as [number, number];
    const { scalar } = item;
    if (scalar) {
      const raw = scalar.read(middle, false);
      const isCommon = others.every((address) => Object.is(scalar.read(address, false), raw));
      if (!isCommon || Object.is(raw, this.fill) || (item.isPointer && raw) || this.type.storage === "string")
        return false;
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
    const { stride, length, fill, item } = this;
    const { words } = this.world.memory;
    const period = Math.max(1, stride / 4);
    if (!this.held.isEmpty || base % 4 !== 0 || period % 1 !== 0) return 0;
    // The items in the first words are the fill, and so are all that repeat them.
    for (let address = base; address < base + 4 * period; address += stride)
      if (!(this.pattern?.matches(address) ?? Object.is(item.scalar?.read(address, false), fill))) return 0;
    const [first, past] = [base / 4, Math.floor((base + length * stride) / 4)];
    let at = Math.min(first + period, past);
    while (at < past && words[at] === words[at - period]) at++;
    return Math.floor(((at - first) * 4) / stride);
  }

  private unfold(key: number, address: number): Held {
    const { pattern, world, item } = this;
    const make = () => world.stream.quietly(() => this.sync(key, item, address, undefined, EVERYTHING));
    return this.held.set(key, pattern ? pattern.whileRestored(address, make) : null);
  }
}
