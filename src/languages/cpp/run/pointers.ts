import { type Code, Key, referenceTo } from "../../../trace/format.ts";
import { Allocation } from "../hooks.ts";
import { type PointerType, VOID } from "../layout.ts";
import { ContiguousMirror } from "./contiguous.ts";
import { LinkedMirror } from "./linked.ts";
import { BLANK_BYTE } from "./memory.ts";
import type { Kind, World } from "./mirror.ts";
import { type LocatedSlot, Mirror } from "./mirror.ts";
import { HeapRoot } from "./root.ts";

interface Allocated {
  readonly bytes: number;
  readonly type: number;
  readonly items: number;
}

/** `new T[n]` puts the count first if `T` has a destructor, in this many bytes. */
const COUNT_BYTES = [0, 4, 8];

/** Says what a pointer points at: an object, a place in one, or nothing that is known. */
export class Pointers {
  /** What the listing itself has allocated, by address. */
  private readonly allocations = new Map<number, Allocated>();
  private readonly roots = new Map<number, HeapRoot>();
  private positionType: number | undefined;

  constructor(private readonly world: World) {}

  allocated(address: number, bytes: number, type: number, items: number): void {
    if (address === 0) return;
    if (items !== Allocation.Filled) this.world.memory.bytes.fill(BLANK_BYTE, address, address + bytes);
    this.allocations.set(address, { bytes, type, items });
  }

  freed(address: number): boolean {
    this.roots.delete(address);
    return this.allocations.delete(address);
  }

  /** Stops watching all that is reached only by pointers. */
  releaseAll(): void {
    for (const root of this.roots.values()) root.release();
    this.roots.clear();
  }

  codeOf({ type }: Kind, address: number): Code {
    const { stream, memory } = this.world;
    if (type.kind !== "pointer") return this.position(address);
    if (memory.kept.has(address)) return stream.constant("opaque", "<freed>");
    const target = type.target === VOID ? undefined : this.world.kind(type.target);
    if (target?.type.kind === "function") return stream.constant("opaque", "<function>");
    const code = target && target.type.size > 0 ? this.pointee(type, target, address) : undefined;
    if (code !== undefined) return code;
    const isText = target?.type.kind === "character" && type.role === "pointer" && memory.holds(address, 1);
    return isText
      ? stream.constant("text", memory.text(address))
      : stream.constant("opaque", `0x${address.toString(16)}`);
  }

  /** The slot of that type at an address. What the listing has allocated is mirrored when it is first reached. */
  find(target: Kind, address: number, isOwned = false): LocatedSlot | undefined {
    const { world } = this;
    const place = world.find(address, target);
    if (place || world.watch.within(address, address + 1).length > 0) return place;
    const skipped = COUNT_BYTES.find(
      (bytes) =>
        this.allocations.has(address - bytes) &&
        (bytes === 0 || this.allocations.get(address - bytes)?.items === Allocation.Many),
    );
    const isSound = isOwned && world.memory.holds(address, target.type.size);
    const found = skipped === undefined ? undefined : this.allocations.get(address - skipped);
    if (!found && !isSound) return undefined;
    const { bytes = target.type.size, type = VOID, items = Allocation.One } = found ?? {};
    const made =
      type !== VOID && items === Allocation.One && world.kind(type).type.size === bytes
        ? world.kind(type)
        : target;
    const count = Math.floor((bytes - (skipped ?? 0)) / made.type.size);
    if (count < 1) return undefined;
    const root = new HeapRoot(world, isOwned);
    this.roots.set(address - (skipped ?? 0), root);
    root.hold(
      made.scalar || count > 1 || items === Allocation.Many ? world.arrayOf(made, count) : made,
      address,
    );
    return world.find(address, target);
  }

  private pointee({ role }: PointerType, target: Kind, address: number): Code | undefined {
    const { world } = this;
    const place = this.find(target, address, role === "owner");
    if (!place) {
      const last = world.find(address - target.type.size, target);
      return last?.holder instanceof ContiguousMirror ? this.addressOf(last.holder, last.key + 1) : undefined;
    }
    const { holder, key, held } = place;
    // A pointer to the first item stands for the array, except that a node in a pool is one node.
    const isArray =
      holder instanceof ContiguousMirror && key === 0 && role !== "iterator" && role !== "reference";
    if (isArray && !target.isNode) return referenceTo(holder.object);
    if (held instanceof Mirror && role !== "iterator") return referenceTo(held.object);
    return this.addressOf(holder, key);
  }

  private addressOf(holder: Mirror, key: number): Code {
    return this.world.stream.constant("opaque", `&${holder.nameOf(key)}`);
  }

  /** An iterator of a set, a map or a list is shown by the key that it is at. */
  private position(node: number): Code {
    const { world } = this;
    const { stream } = world;
    const region = world.watch
      .within(node, node + 1)
      .find(({ owner, start }) => owner instanceof LinkedMirror && start === node);
    const place = region && (region.owner as LinkedMirror).keyPlace(region);
    if (!place) return stream.constant("opaque", "end()");
    this.positionType ??= stream.addType({
      kind: "sequence",
      name: "iterator",
      open: "→ ",
      close: "",
      empty: "",
    });
    const object = stream.create(this.positionType);
    stream.write(object, Key.Length, 1);
    stream.write(object, 0, world.codeOf(place.kind, place.held));
    return referenceTo(object);
  }
}
