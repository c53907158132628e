import { type Code, Key, linkOf, UNSET } from "../../../trace/format.ts";
import type { LinkedType, ValueType } from "../layout.ts";
import { END, LINKS } from "./links.ts";
import type { Kind, MirrorRegion, World } from "./mirror.ts";
import {
  type ByteRange,
  EVERYTHING,
  type Held,
  type LocatedSlot,
  Mirror,
  overlaps,
  release,
} from "./mirror.ts";
import type { Touch } from "./watch.ts";

/** A node, and its entry in the trace. The head of the chain is one with neither. */
class LinkedEntry {
  previous: LinkedEntry | undefined;
  next: LinkedEntry | undefined;
  heldKey: Held | undefined;
  heldValue: Held | undefined;
  region: MirrorRegion | undefined;

  constructor(
    readonly node: number,
    readonly key: number,
  ) {}
}

/** For an entry: the new nodes that follow it, and the known entry after those. */
type NodePlan = Map<LinkedEntry, { readonly added: number[]; readonly known: LinkedEntry | undefined }>;

/**
 * A set, a map or a list. A change touches the nodes around it, so only what follows those is looked at.
 * If the nodes then do not add up to the container's length, it is walked whole.
 */
export class LinkedMirror extends Mirror {
  private readonly type: ValueType<LinkedType>;
  private readonly head = new LinkedEntry(END, -2);
  private readonly entries = new Map<number, LinkedEntry>();
  private readonly suspects = new Set<LinkedEntry>();
  private gone: LinkedEntry[] = [];
  private nextKey = 0;
  private length = -1;
  private isReleased = false;

  constructor(world: World, kind: Kind, address: number, parent?: Mirror, key?: number) {
    super(world, world.create(kind), address, parent, key);
    this.type = kind.type as ValueType<LinkedType>;
  }

  refresh(address: number, _span: ByteRange): void {
    this.address = address;
    // Mostly it is only a neighbouring variable that has changed.
    const length = this.statedLength;
    if (length === this.length && (length === 0 || this.after(END) === this.head.next?.node)) return;
    this.suspect(this.head);
    // Its first nodes are reported at once, while the caller may be making it quietly.
    if (this.length < 0) this.settle();
  }

  override touched(touch: Touch<Mirror>): void {
    const entry = this.entries.get(touch.region.start) as LinkedEntry;
    this.suspect(entry);
    this.suspect(entry.previous);
    this.syncEntry(entry, touch);
  }

  override freed(region: MirrorRegion): void {
    const entry = this.entries.get(region.start) as LinkedEntry;
    this.forget(entry);
    this.suspect(entry.previous);
  }

  release(): void {
    this.isReleased = true;
    for (const entry of this.entries.values()) this.unwatch(entry);
  }

  placeAt(address: number, region?: MirrorRegion): LocatedSlot | undefined {
    const entry = region?.owner === this ? this.entries.get(region.start) : undefined;
    if (!entry) return undefined;
    const { key, value } = this.type;
    const isValue = value !== undefined && address >= entry.node + value.offset;
    const [part, held] = isValue ? [value, entry.heldValue] : [key, entry.heldKey];
    const kind = this.world.kind(part.type);
    const slot = entry.key + Number(isValue || !value);
    return { holder: this, key: slot, kind, address: entry.node + part.offset, held: held ?? null };
  }

  /** Where the key of the node at an address is. */
  keyPlace(region: MirrorRegion): LocatedSlot | undefined {
    return this.placeAt(region.start + this.type.key.offset, region);
  }

  accessor(): string {
    return "[…]";
  }

  /** A set's item is both the key and the value of its entry. */
  override write(key: number, code: Code, isStore?: boolean): void {
    if (key >= 0 && !this.type.value) super.write(key - 1, code, isStore);
    super.write(key, code, isStore);
  }

  /** Reports what came, went and moved since its nodes were touched. */
  settle(): void {
    if (this.isReleased) return;
    const length = this.statedLength;
    const plan = this.planChanges(length) ?? this.planAfresh(length);
    this.suspects.clear();
    for (const entry of this.gone)
      for (const key of this.type.value ? [0, 1] : [1]) this.write(entry.key + key, UNSET);
    this.gone = [];
    for (const [entry, { added, known }] of plan) {
      const last = added.reduce(
        (previous, node) => this.link(previous, this.add(node)) as LinkedEntry,
        entry,
      );
      this.link(last, known);
    }
    if (this.entries.size !== this.length) this.write(Key.Length, this.entries.size);
    this.length = this.entries.size;
  }

  private suspect(entry: LinkedEntry | undefined): void {
    if (!entry) return;
    this.suspects.add(entry);
    this.world.unsettled.add(this);
  }

  private get statedLength(): number {
    const [{ length }, { memory }] = [LINKS[this.type.storage], this.world];
    if (length !== undefined) return memory.word(this.address + length);
    const nodes = new Set<number>();
    for (
      let node = this.after(END);
      !nodes.has(node) && memory.isAllocated(node, this.nodeBytes);
      node = this.after(node)
    )
      nodes.add(node);
    return nodes.size;
  }

  private get nodeBytes(): number {
    const { offset, type } = this.type.value ?? this.type.key;
    return offset + this.world.kind(type).type.size;
  }

  private after(node: number): number {
    const [links, { memory }] = [LINKS[this.type.storage], this.world];
    return node === END ? links.first(memory, this.address) : links.next(memory, this.address, node);
  }

  private planChanges(length: number): NodePlan | undefined {
    const plan: NodePlan = new Map();
    let missing = length - this.entries.size;
    for (const entry of this.suspects) {
      if (entry !== this.head && !entry.region?.isLive) continue;
      const added: number[] = [];
      let node = length === 0 ? END : this.after(entry.node);
      for (; node !== END && !this.entries.has(node); node = this.after(node)) {
        if (
          --missing < 0 ||
          !this.world.memory.isAllocated(node, this.nodeBytes) ||
          added.length * 16 > this.world.memory.used
        )
          return undefined;
        added.push(node);
      }
      const known =
        node === entry.next?.node && entry.next.region?.isLive ? entry.next : this.entries.get(node);
      if (added.length > 0 || known !== entry.next) plan.set(entry, { added, known });
    }
    return missing === 0 ? plan : undefined;
  }

  private planAfresh(length: number): NodePlan {
    const reached = new Set<number>();
    const isSound = (node: number) =>
      !reached.has(node) && this.world.memory.isAllocated(node, this.nodeBytes);
    for (let node = this.after(END); reached.size < length && isSound(node); node = this.after(node))
      reached.add(node);
    for (const entry of this.entries.values()) if (!reached.has(entry.node)) this.forget(entry);
    const plan: NodePlan = new Map();
    let [entry, added]: [LinkedEntry, number[]] = [this.head, []];
    for (const node of reached) {
      const known = this.entries.get(node);
      if (known) {
        plan.set(entry, { added, known });
        [entry, added] = [known, []];
      } else added.push(node);
    }
    return plan.set(entry, { added, known: undefined });
  }

  private add(node: number): LinkedEntry {
    const entry = new LinkedEntry(node, this.nextKey);
    this.nextKey += 2;
    entry.region = this.world.watch.add(node, this.nodeBytes, this);
    this.entries.set(node, entry);
    this.syncEntry(entry, EVERYTHING);
    return entry;
  }

  private syncEntry(entry: LinkedEntry, span: ByteRange): void {
    const { key, value } = this.type;
    const part = ({ offset, type }: LinkedType["key"], slot: number, held: Held | undefined) => {
      const [kind, address] = [this.world.kind(type), entry.node + offset];
      return overlaps(span, address, kind.type) ? this.sync(slot, kind, address, held, span) : held;
    };
    entry.heldKey = part(key, entry.key + Number(!value), entry.heldKey);
    if (value) entry.heldValue = part(value, entry.key + 1, entry.heldValue);
  }

  private link(entry: LinkedEntry, next: LinkedEntry | undefined): LinkedEntry | undefined {
    if (next) next.previous = entry;
    if (next !== entry.next && next)
      this.write(entry === this.head ? Key.First : linkOf(entry.key), next.key);
    entry.next = next;
    return next;
  }

  private unwatch(entry: LinkedEntry): void {
    this.world.watch.remove(entry.region);
    release(entry.heldKey);
    release(entry.heldValue);
  }

  private forget(entry: LinkedEntry): void {
    this.unwatch(entry);
    this.entries.delete(entry.node);
    this.gone.push(entry);
  }
}
