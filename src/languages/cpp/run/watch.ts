import { BLOCK_SHIFT, STACK_BYTES } from "../layout.ts";
import type { Memory } from "./memory.ts";
import { type Region, Regions } from "./regions.ts";

type Nested = { readonly depth: number };

/** Part of a region that may have changed. `isStore`: the listing itself assigned it. */
export interface Touch<Owner> {
  readonly region: Region<Owner>;
  readonly from: number;
  readonly to: number;
  readonly isStore: boolean;
}

/** A block's byte in the watch map. The marked stores test its lowest bit. */
const [IGNORED, WATCHED, TOUCHED] = [0, 1, 2];
/** A store is reported by its first byte, and its last may be this much further. */
const OVERHANG = 7;
const BLOCK_BYTES = 2 ** BLOCK_SHIFT;

/** Knows which regions lie where, and which of them have been written to. */
export class Watch<Owner extends Nested> {
  private readonly regions = new Regions<Owner>();
  private blocks: number[] = [];
  /** Pairs of an address and a size. */
  private stores: number[] = [];
  /** How many regions there have ever been. */
  added = 0;

  constructor(private readonly memory: Memory) {}

  get hasNews(): boolean {
    return this.blocks.length > 0 || this.stores.length > 0;
  }

  add(start: number, bytes: number, owner: Owner, tag = 0): Region<Owner> {
    const region = { start, end: start + Math.max(1, bytes), owner, tag, isLive: true };
    this.regions.add(region);
    const map = this.memory.bytes;
    const last = STACK_BYTES + ((region.end - 1) >>> BLOCK_SHIFT);
    for (let at = STACK_BYTES + ((start - OVERHANG) >>> BLOCK_SHIFT); at <= last; at++) map[at] ||= WATCHED;
    this.added++;
    return region;
  }

  /** Its blocks stay watched until a write finds nothing in them. */
  remove(region: Region<Owner> | undefined): void {
    if (!region?.isLive) return;
    region.isLive = false;
    this.regions.remove(region);
  }

  within(from: number, to: number): Region<Owner>[] {
    return this.regions.within(from, to);
  }

  mayHold(address: number): boolean {
    return this.memory.bytes[STACK_BYTES + (address >>> BLOCK_SHIFT)] !== IGNORED;
  }

  touched(address: number, bytes: number): void {
    const map = this.memory.bytes;
    const last = bytes > 0 ? (address + bytes - 1) >>> BLOCK_SHIFT : -1;
    for (let block = address >>> BLOCK_SHIFT; block <= last; block++) {
      if (map[STACK_BYTES + block] !== WATCHED) continue;
      map[STACK_BYTES + block] = TOUCHED;
      this.blocks.push(block);
    }
  }

  stored(address: number, bytes: number): void {
    if (this.mayHold(address)) this.stores.push(address, bytes);
  }

  wasStored(address: number): boolean {
    return this.stores.length > 0 && this.stores.includes(address);
  }

  /** What has been touched since the last time, containers before their items: an item may be gone. */
  take(): Touch<Owner>[] {
    const { stores, blocks } = this;
    const touches: Touch<Owner>[] = [];
    for (let at = 0; at < stores.length; at += 2) {
      const from = stores[at] as number;
      this.note(touches, from, from + (stores[at + 1] as number), true);
    }
    for (let at = 0, end = 1; at < blocks.length; at = end++) {
      while (end < blocks.length && blocks[end] === (blocks[end - 1] as number) + 1) end++;
      const first = blocks[at] as number;
      const past = first + end - at;
      const state = this.note(touches, first * BLOCK_BYTES, past * BLOCK_BYTES + OVERHANG, false)
        ? WATCHED
        : IGNORED;
      for (let block = first; block < past; block++) this.memory.bytes[STACK_BYTES + block] = state;
    }
    if (stores.length > 0) this.stores = [];
    this.blocks = [];
    return byDepth(touches);
  }

  private note(touches: Touch<Owner>[], from: number, to: number, isStore: boolean): boolean {
    const regions = this.regions.within(from, to);
    for (const region of regions) touches.push({ region, from, to, isStore });
    return regions.length > 0;
  }
}

/** There are mostly two or three, for which the built-in sort is slow. */
function byDepth<Owner extends Nested>(touches: Touch<Owner>[]): Touch<Owner>[] {
  if (touches.length > 16) return touches.sort((a, b) => a.region.owner.depth - b.region.owner.depth);
  for (let end = 1; end < touches.length; end++) {
    const touch = touches[end] as Touch<Owner>;
    let at = end;
    for (; at > 0 && (touches[at - 1] as Touch<Owner>).region.owner.depth > touch.region.owner.depth; at--)
      touches[at] = touches[at - 1] as Touch<Owner>;
    touches[at] = touch;
  }
  return touches;
}
