import { BLOCK_SHIFT, STACK_BYTES } from "../layout.ts";
import type { Memory } from "./memory.ts";
import type { Mirror } from "./mirror.ts";

/** A stretch of memory that a mirror shows. */
export interface Region {
  readonly start: number;
  readonly end: number;
  readonly owner: Mirror;
  /** Which of its owner's regions it is. */
  readonly tag: number;
  isLive: boolean;
}

/** Part of a region that may have changed. `isStore`: the listing itself assigned it. */
export interface Touch {
  readonly region: Region;
  readonly from: number;
  readonly to: number;
  readonly isStore: boolean;
}

/** A block's byte in the watch map. The marked stores test its lowest bit. */
const [IGNORED, WATCHED, TOUCHED] = [0, 1, 2];
/** A store is reported by its first byte, and its last may be this much further. */
const OVERHANG = 7;
/** Regions are filed by size, each under buckets so wide that it spans few. */
const SHIFTS = [6, 11, 16];
const levelOf = ({ start, end }: Region) => (end - start <= 256 ? 0 : end - start <= 8192 ? 1 : 2);

/** Knows which regions lie where, and which of them have been written to. */
export class Watch {
  private readonly levels = SHIFTS.map(() => new Map<number, Region[]>());
  private blocks: number[] = [];
  /** Pairs of an address and a size. */
  private stores: number[] = [];
  /** How many regions there have ever been. */
  added = 0;

  constructor(private readonly memory: Memory) {}

  get hasNews(): boolean {
    return this.blocks.length > 0 || this.stores.length > 0;
  }

  add(start: number, bytes: number, owner: Mirror, tag = 0): Region {
    const region = { start, end: start + Math.max(1, bytes), owner, tag, isLive: true };
    const level = levelOf(region);
    const [shift, buckets] = [SHIFTS[level] as number, this.levels[level] as Map<number, Region[]>];
    for (let at = start >>> shift; at <= (region.end - 1) >>> shift; at++) {
      const bucket = buckets.get(at);
      if (bucket) bucket.push(region);
      else buckets.set(at, [region]);
    }
    const map = this.memory.bytes;
    const last = STACK_BYTES + ((region.end - 1) >>> BLOCK_SHIFT);
    for (let at = STACK_BYTES + ((start - OVERHANG) >>> BLOCK_SHIFT); at <= last; at++) map[at] ||= WATCHED;
    this.added++;
    return region;
  }

  /** Its blocks stay watched until a write finds nothing in them. */
  remove(region: Region | undefined): void {
    if (!region?.isLive) return;
    region.isLive = false;
    const level = levelOf(region);
    const [shift, buckets] = [SHIFTS[level] as number, this.levels[level] as Map<number, Region[]>];
    for (let at = region.start >>> shift; at <= (region.end - 1) >>> shift; at++) {
      const bucket = buckets.get(at) as Region[];
      if (bucket.length === 1) buckets.delete(at);
      else bucket.splice(bucket.lastIndexOf(region), 1);
    }
  }

  within(from: number, to: number): Region[] {
    const found: Region[] = [];
    for (let level = 0; level < SHIFTS.length; level++) {
      const [shift, buckets] = [SHIFTS[level] as number, this.levels[level] as Map<number, Region[]>];
      if (buckets.size === 0) continue;
      for (let at = from >>> shift; at <= (to - 1) >>> shift; at++) {
        const bucket = buckets.get(at);
        if (!bucket) continue;
        for (const region of bucket) {
          const isFirstSighting = Math.max(region.start, from) >>> shift === at;
          if (isFirstSighting && region.start < to && region.end > from) found.push(region);
        }
      }
    }
    return found;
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
  take(): Touch[] {
    const { stores, blocks } = this;
    const touches: Touch[] = [];
    const note = (from: number, to: number, isStore: boolean) => {
      const regions = this.within(from, to);
      for (const region of regions) touches.push({ region, from, to, isStore });
      return regions.length > 0;
    };
    for (let at = 0; at < stores.length; at += 2) note(stores[at] as number, (stores[at] as number) + (stores[at + 1] as number), true);
    if (blocks.length > 1) blocks.sort((a, b) => a - b);
    for (let at = 0, end = 1; at < blocks.length; at = end++) {
      while (blocks[end] === (blocks[end - 1] as number) + 1) end++;
      const [first, past] = [blocks[at] as number, (blocks[end - 1] as number) + 1];
      const state = note(first * 2 ** BLOCK_SHIFT, past * 2 ** BLOCK_SHIFT + OVERHANG, false) ? WATCHED : IGNORED;
      for (let block = first; block < past; block++) this.memory.bytes[STACK_BYTES + block] = state;
    }
    [this.stores, this.blocks] = [[], []];
    const depthOf = (touch: Touch | undefined) => touch?.region.owner.depth ?? 0;
    const isInOrder = touches.every((touch, at) => at === 0 || depthOf(touches[at - 1]) <= depthOf(touch));
    return isInOrder ? touches : touches.sort((a, b) => depthOf(a) - depthOf(b));
  }
}
