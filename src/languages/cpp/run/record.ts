import { Key, UNSET } from "../../../trace/format.ts";
import type { RecordType, ValueType } from "../layout.ts";
import type { Kind, World } from "./mirror.ts";
import { type ByteRange, type Held, type LocatedSlot, Mirror, overlaps, release } from "./mirror.ts";

/** Larger than this, a struct is more a data structure than a value. */
export const LARGEST_VALUE = 64;

/** A struct, a pair or a tuple. */
export class RecordMirror extends Mirror {
  private readonly type: ValueType<RecordType>;
  private readonly held: Held[] = [];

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
      const { offset, type } = members[key] as RecordType["members"][number];
      const kind = this.world.kind(type);
      if (overlaps(span, address + offset, kind.type))
        this.held[key] = this.sync(key, kind, address + offset, this.held[key], span);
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
      const member = members[key] as RecordType["members"][number];
      const [kind, start] = [this.world.kind(member.type), this.address + member.offset];
      if (address >= start && address < start + kind.type.size)
        return { holder: this, key, kind, address: start, held: this.held[key] ?? null };
    }
    return undefined;
  }

  accessor(key: number): string {
    return this.type.style === "tuple" ? `[${key}]` : `.${this.type.members[key]?.name}`;
  }
}
