// Catches a listing that uses memory which is not its to use. Only memory that is on show is known.
import type { Fault, Operands } from "../../../trace/format.ts";
import { GAP, STACK_BYTES } from "../layout.ts";
import { ContiguousMirror } from "./contiguous.ts";
import { Mirror, type MirrorRegion } from "./mirror.ts";
import type { Touch } from "./watch.ts";
import type { MirroredMemory } from "./world.ts";

const MOST_KEPT_BYTES = 16 << 20;
/** Between two blocks of the allocator there is at least its header. */
const HEADER_BYTES = 4;

/** Memory that shows nothing, and is watched only to be defended. */
class Forbidden extends Mirror {
  constructor(
    world: MirroredMemory,
    override readonly touched: (touch: Touch<Mirror>) => void = () => {},
  ) {
    super(world, -1, 0);
  }

  refresh(): void {}
  release(): void {}
  placeAt(): undefined {}
  accessor(): string {
    return "";
  }
}

export class Misuse {
  private readonly freed: Forbidden;
  private readonly kept: MirrorRegion[] = [];
  private firstKept = 0;
  private keptBytes = 0;
  /** Items that this step has reached by moving a pointer out of its array. That alone is harmless. */
  private strays: { from: number; to: number; base: number }[] = [];

  /** `report` throws, unless the run is to go on. */
  constructor(
    private readonly world: MirroredMemory,
    private readonly report: (cause: Fault["cause"], operands?: Operands) => void,
  ) {
    this.freed = new Forbidden(world);
  }

  /** A write to these is undone, since on a judge it never happens. */
  defendConstants([start, bytes]: readonly [number, number]): void {
    const original = this.world.memory.bytes.slice(start, start + bytes);
    const touched = ({ from, to, isStore }: Touch<Mirror>) => {
      const [first, last] = [Math.max(from, start), Math.min(to, start + bytes)];
      const [was, now] = [
        original.subarray(first - start, last - start),
        this.world.memory.bytes.subarray(first, last),
      ];
      if (!isStore && now.every((byte, at) => byte === was[at])) return;
      now.set(was);
      this.report("constant");
    };
    this.world.watch.add(start, bytes, new Forbidden(this.world, touched));
  }

  /** Keeps a freed block from being used again. Returns an older one to free in its place, or 0. */
  keep(address: number, bytes: number): number {
    const { watch, memory } = this.world;
    this.kept.push(watch.add(address, bytes, this.freed));
    memory.kept.add(address);
    this.keptBytes += bytes;
    if (this.keptBytes <= MOST_KEPT_BYTES) return 0;
    const oldest = this.kept[this.firstKept++] as MirrorRegion;
    if (2 * this.firstKept > this.kept.length) this.firstKept -= this.kept.splice(0, this.firstKept).length;
    this.keptBytes -= oldest.end - oldest.start;
    watch.remove(oldest);
    memory.kept.delete(oldest.start);
    return oldest.start;
  }

  isFreed(address: number): boolean {
    return this.regionsAt(address).some(({ owner }) => owner === this.freed);
  }

  moved(base: number, from: number, to: number): void {
    // A pointer may be just past the end of its array.
    const near = this.world.watch.mayHold(base) ? this.world.watch.within(base - 1, base + 1) : [];
    const regions = near.some(({ end, owner }) => base < end || owner instanceof ContiguousMirror)
      ? near
      : [];
    const isInside = ({ start, end, owner }: MirrorRegion) =>
      (from >= start && from < end) || owner instanceof Forbidden;
    if (regions.length > 0 && !regions.some(isInside)) this.strays.push({ from, to, base });
  }

  nextStep(): void {
    if (this.strays.length > 0) this.strays = [];
  }

  /** The listing is about to fill or copy these bytes at once. */
  spans(address: number, bytes: number): void {
    const regions = this.regionsAt(address);
    if (regions.length > 0 && regions.every(({ end }) => address + bytes > end)) this.overrun(address);
  }

  /** The listing reads or writes at an address. `isKnown`: a slot is there. */
  used(address: number, isKnown: boolean, isBuilding = false): void {
    const stray =
      this.strays.length > 0 && this.strays.find(({ from, to }) => address >= from && address < to);
    if (stray) this.overrun(stray.base);
    else if (!isKnown) this.usedOutsideSlots(address, isBuilding);
  }

  private usedOutsideSlots(address: number, isBuilding: boolean): void {
    const { world } = this;
    if (!world.watch.mayHold(address - HEADER_BYTES) && !world.watch.mayHold(address)) return;
    // What the line has done so far may have put something there.
    world.catchUp();
    if (this.regionsAt(address).some((region) => region.owner.placeAt(address, region))) return;
    const last = isBuilding ? undefined : this.itemBefore(address);
    if (this.isFreed(address)) this.report("freed");
    else if (last !== undefined) this.overrun(last);
  }

  private regionsAt(address: number): MirrorRegion[] {
    return this.world.watch.mayHold(address) ? this.world.watch.within(address, address + 1) : [];
  }

  /** If an address is past the items of an array or a vector, and in nothing else: one inside that. */
  private itemBefore(address: number): number | undefined {
    const here = this.regionsAt(address);
    const isItems = (owner: Mirror | undefined) =>
      owner instanceof ContiguousMirror && owner.endsWithItsItems;
    if (here.length > 0) return here.every(({ owner }) => isItems(owner)) ? here[0]?.start : undefined;
    const reach = address < STACK_BYTES ? GAP : HEADER_BYTES;
    return this.world.watch.within(address - reach, address).find((region) => {
      const place = region.owner.placeAt(region.start, region);
      const isSpaced =
        address >= STACK_BYTES || (place?.kind.type.name === "[]" && !this.world.isVariableArray(place.kind));
      return (
        isSpaced &&
        (isItems(region.owner) ||
          (place?.held instanceof Mirror && isItems(place.held) && place.kind.type.name === "[]"))
      );
    })?.start;
  }

  private overrun(base: number): void {
    const holder = (this.world.find(base) ?? this.world.find(base - 1))?.holder;
    const name = holder?.parent?.nameOf(holder.key);
    this.report(name && !name.includes("…") ? "namedOverrun" : "overrun", { name: name ?? "" });
  }
}
