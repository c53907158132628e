import { type Code, Key, linkOf, UNSET } from "../../../trace/format.ts";
import type { LinkedType, ValueType } from "../layout.ts";
import { END, LINKS, type Links } from "./links.ts";
import type { Memory } from "./memory.ts";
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
  isSuspect = false;
  /** Its first words, which hold its links, as they last were. */
  private first = 0;
  private second = 0;
  private third = 0;

  constructor(
    readonly node: number,
    readonly key: number,
  ) {}

  /** Whether they have changed. Mostly not: it only shares a block of memory with a node that has. */
  readLinks({ data }: Memory): boolean {
    const { node, first, second, third } = this;
    this.first = data.getInt32(node, true);
    this.second = data.getInt32(node + 4, true);
    this.third = data.getInt32(node + 8, true);
    return first !== this.first || second !== this.second || third !== this.third;
  }
}

/** For an entry: the new nodes that follow it, and the known entry after those. */
type NodePlan = {
  readonly entry: LinkedEntry;
  readonly added: number[];
  readonly known: LinkedEntry | undefined;
}[];

/**
 * A set, a map or a list. A change touches the nodes around it, so only what follows those is looked at.
 * If the nodes then do not add up to the container's length, it is walked whole.
 */
export class LinkedMirror extends Mirror {
  private readonly type: ValueType<LinkedType>;
  private readonly head = new LinkedEntry(END, -2);
  private readonly links: Links;
  private readonly nodeBytes: number;
  /** By their regions' tags. A tag is used again once its entry is gone. */
  private readonly entries: (LinkedEntry | undefined)[] = [];
  private readonly freeTags: number[] = [];
  private suspects: LinkedEntry[] = [];
  private gone: LinkedEntry[] = [];
  private nextKey = 0;
  private length = -1;
  private isReleased = false;
  /** A treap can take a node in and leave both its neighbours' links as they were. Then no touched node is passed over. */
  private hasMissed = false;

  constructor(world: World, kind: Kind, address: number, parent?: Mirror, key?: number) {
    super(world, world.create(kind), address, parent, key);
    this.type = kind.type as ValueType<LinkedType>;
    this.links = LINKS[this.type.storage];
    const { offset, type } = this.type.value ?? this.type.key;
    this.nodeBytes = offset + world.kind(type).type.size;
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
    const entry = this.entries[touch.region.tag] as LinkedEntry;
    if (entry.readLinks(this.world.memory) || this.hasMissed) {
      this.suspect(entry);
      this.suspect(entry.previous);
    }
    this.syncEntry(entry, touch);
  }

  override freed(region: MirrorRegion): void {
    const entry = this.entries[region.tag] as LinkedEntry;
    this.forget(entry);
    this.suspect(entry.previous);
  }

  release(): void {
    this.isReleased = true;
    for (const entry of this.entries) if (entry) this.unwatch(entry);
  }

  placeAt(address: number, region?: MirrorRegion): LocatedSlot | undefined {
    const entry = region?.owner === this ? this.entries[region.tag] : undefined;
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
    for (const entry of this.suspects) entry.isSuspect = false;
    this.suspects = [];
    for (const entry of this.gone) {
      if (this.type.value) this.write(entry.key, UNSET);
      this.write(entry.key + 1, UNSET);
    }
    if (this.gone.length > 0) this.gone = [];
    for (const { entry, added, known } of plan) {
      let last = entry;
      for (const node of added) last = this.link(last, this.add(node)) as LinkedEntry;
      this.link(last, known);
    }
    if (this.count !== this.length) this.write(Key.Length, this.count);
    this.length = this.count;
  }

  private suspect(entry: LinkedEntry | undefined): void {
    if (!entry || entry.isSuspect) return;
    entry.isSuspect = true;
    if (this.suspects.push(entry) === 1) this.world.unsettled.push(this);
  }

  private get count(): number {
    return this.entries.length - this.freeTags.length;
  }

  private entryAt(node: number): LinkedEntry | undefined {
    for (const { owner, start, tag } of this.world.watch.within(node, node + 1))
      if (owner === this && start === node) return this.entries[tag];
    return undefined;
  }

  private get statedLength(): number {
    const { memory } = this.world;
    if (this.links.length !== undefined) return memory.word(this.address + this.links.length);
    const nodes = new Set<number>();
    for (
      let node = this.after(END);
      !nodes.has(node) && memory.isAllocated(node, this.nodeBytes);
      node = this.after(node)
    )
      nodes.add(node);
    return nodes.size;
  }

  private after(node: number): number {
    const { links } = this;
    const { memory } = this.world;
    return node === END ? links.first(memory, this.address) : links.next(memory, this.address, node);
  }

  private planChanges(length: number): NodePlan | undefined {
    const plan: NodePlan = [];
    let missing = length - this.count;
    for (const entry of this.suspects) {
      if (entry !== this.head && !entry.region?.isLive) continue;
      const added: number[] = [];
      let node = length === 0 ? END : this.after(entry.node);
      let known: LinkedEntry | undefined;
      for (; node !== END; node = this.after(node)) {
        known = node === entry.next?.node && entry.next.region?.isLive ? entry.next : this.entryAt(node);
        if (known) break;
        if (
          --missing < 0 ||
          !this.world.memory.isAllocated(node, this.nodeBytes) ||
          added.length * 16 > this.world.memory.used
        )
          return undefined;
        added.push(node);
      }
      if (added.length > 0 || known !== entry.next) plan.push({ entry, added, known });
    }
    return missing === 0 ? plan : undefined;
  }

  private planAfresh(length: number): NodePlan {
    this.hasMissed = true;
    const reached = new Set<number>();
    const isSound = (node: number) =>
      !reached.has(node) && this.world.memory.isAllocated(node, this.nodeBytes);
    for (let node = this.after(END); reached.size < length && isSound(node); node = this.after(node))
      reached.add(node);
    for (const entry of this.entries) if (entry && !reached.has(entry.node)) this.forget(entry);
    const plan: NodePlan = [];
    let [entry, added]: [LinkedEntry, number[]] = [this.head, []];
    for (const node of reached) {
      const known = this.entryAt(node);
      if (known) {
        plan.push({ entry, added, known });
        [entry, added] = [known, []];
      } else added.push(node);
    }
    return [...plan, { entry, added, known: undefined }];
  }

  private add(node: number): LinkedEntry {
    const entry = new LinkedEntry(node, this.nextKey);
    this.nextKey += 2;
    const tag = this.freeTags.pop() ?? this.entries.length;
    entry.region = this.world.watch.add(node, this.nodeBytes, this, tag);
    entry.readLinks(this.world.memory);
    this.entries[tag] = entry;
    this.syncEntry(entry, EVERYTHING);
    return entry;
  }

  private syncEntry(entry: LinkedEntry, span: ByteRange): void {
    const { key, value } = this.type;
    entry.heldKey = this.syncPart(entry.node, key, entry.key + Number(!value), entry.heldKey, span);
    if (value) entry.heldValue = this.syncPart(entry.node, value, entry.key + 1, entry.heldValue, span);
  }

  private syncPart(
    node: number,
    part: LinkedType["key"],
    slot: number,
    held: Held | undefined,
    span: ByteRange,
  ): Held | undefined {
    const kind = this.world.kind(part.type);
    const address = node + part.offset;
    return overlaps(span, address, kind.type) ? this.sync(slot, kind, address, held, span) : held;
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
    const { tag } = entry.region as MirrorRegion;
    this.unwatch(entry);
    this.entries[tag] = undefined;
    this.freeTags.push(tag);
    this.gone.push(entry);
  }
}
