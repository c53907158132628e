import { Key, UNSET } from "../../../trace/format.ts";
import type { Member, RecordType, ValueType } from "../layout.ts";
import type { Kind, World } from "./mirror.ts";
import {
  type ByteRange,
  EVERYTHING,
  type Held,
  type LocatedSlot,
  Mirror,
  overlaps,
  release,
} from "./mirror.ts";

/** Larger than this, a struct is more a data structure than a value. */
export const LARGEST_VALUE = 64;

/** A struct, a pair or a tuple. */
export class RecordMirror extends Mirror {
  private readonly type: ValueType<RecordType>;
  private readonly held: (Held | undefined)[] = [];

  constructor(world: World, kind: Kind, address: number, parent?: Mirror, key?: number) {
    super(world, world.create(kind), address, parent, key);
    this.type = kind.type as ValueType<RecordType>;
    if (this.type.style) world.stream.write(this.object, Key.Length, this.type.members.length);
  }

  protected override get isOneValue(): boolean {
    return this.type.size <= LARGEST_VALUE;
  }

  refresh(address: number, span: ByteRange): void {
    this.address = address;
    const { members } = this.type;
    for (let key = 0; key < members.length; key++) {
      const kind = this.world.kind((members[key] as Member).type);
      const start = this.startOf(key);
      const held = this.held[key];
      if (start === undefined && held !== undefined) {
        release(held);
        this.held[key] = undefined;
        this.write(key, UNSET);
      } else if (start !== undefined && (held === undefined || overlaps(span, start, kind.type)))
        this.held[key] = this.sync(
          key,
          kind,
          start,
          held,
          held === undefined
            ? { ...EVERYTHING, isStore: span.isStore && overlaps(span, start, kind.type) }
            : span,
        );
    }
  }

  release(): void {
    this.held.forEach(release);
  }

  /** For one that has been deleted. */
  empty(): void {
    for (const key of this.held.keys()) this.write(key, UNSET, true);
  }

  placeAt(address: number): LocatedSlot | undefined {
    const { members } = this.type;
    for (let key = 0; key < members.length; key++) {
      const [kind, start] = [this.world.kind((members[key] as Member).type), this.startOf(key)];
      if (start !== undefined && address >= start && address < start + kind.type.size)
        return { holder: this, key, kind, address: start, held: this.held[key] ?? null };
    }
    return undefined;
  }

  /** Nothing for a member that a `variant` does not hold, or that is in a virtual base not yet constructed. */
  private startOf(key: number): number | undefined {
    const {
      address,
      type,
      world: { memory },
    } = this;
    const { offset, through } = type.members[key] as Member;
    if (type.tag !== undefined && memory.bytes[address + type.tag] !== key) return undefined;
    if (through === undefined) return address + offset;
    const entry = memory.word(address) - through;
    const base = memory.holds(entry, 4) ? memory.word(entry) : 0;
    return base > 0 && memory.holds(address + base, type.size) ? address + base + offset : undefined;
  }

  accessor(key: number): string {
    return this.type.style === "tuple" ? `[${key}]` : `.${this.type.members[key]?.name}`;
  }
}
