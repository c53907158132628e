import type { Mirror, MirrorRegion } from "./mirror.ts";
import { type ByteRange, EVERYTHING, type LocatedSlot } from "./mirror.ts";
import { SequenceMirror } from "./sequence.ts";
import type { Touch } from "./watch.ts";

/** The words of a deque: its table of blocks, the index of its first item in them, and its length. */
const [TABLE, TABLE_END, OFFSET, LENGTH] = [4, 8, 16, 20];

/** A deque, a queue or a stack. An item keeps its key as others come and go at either end. */
export class DequeMirror extends SequenceMirror {
  /** In order. The tag of each is the key of the item at its start. */
  private blocks: MirrorRegion[] = [];
  private offset = 0;

  private get perBlock(): number {
    return this.stride < 256 ? Math.floor(4096 / this.stride) : 16;
  }

  refresh(address: number, _span: ByteRange): void {
    const { memory, watch } = this.world;
    const { perBlock, stride, start: oldStart, end: oldEnd } = this;
    this.address = address;
    const words = [TABLE, TABLE_END, OFFSET, LENGTH].map((field) => memory.word(address + field));
    const [table = 0, tableEnd = 0, offset = 0, stated = 0] = words;
    const capacity = ((tableEnd - table) / 4) * perBlock;
    const length = offset + stated <= capacity && memory.holds(table, (capacity / perBlock) * 4) ? stated : 0;
    // The offset also jumps by whole blocks, when one is added or dropped at the front.
    const shift = length === 0 ? 0 : offset - this.offset;
    const start = oldStart + shift - Math.round(shift / perBlock) * perBlock;
    if (length > 0) this.offset = offset;

    const first = Math.floor(offset / perBlock);
    const count = length === 0 ? 0 : Math.floor((offset + length - 1) / perBlock) - first + 1;
    const tagOf = (index: number) => start - (offset % perBlock) + index * perBlock;
    const addressOf = (index: number) => memory.word(table + 4 * (first + index));
    const fits = (block: MirrorRegion | undefined, index: number) =>
      block?.isLive && block.start === addressOf(index) && block.tag === tagOf(index);
    const fresh: MirrorRegion[] = [];
    if (
      count !== this.blocks.length ||
      (count > 0 && !(fits(this.blocks[0], 0) && fits(this.blocks.at(-1), count - 1)))
    ) {
      const old = new Map(this.blocks.map((block) => [block.tag, block]));
      this.blocks = [];
      for (let index = 0; index < count && memory.isAllocated(addressOf(index), perBlock * stride); index++) {
        const block = old.get(tagOf(index));
        if (fits(block, index)) old.delete(tagOf(index));
        else fresh.push(watch.add(addressOf(index), perBlock * stride, this, tagOf(index)));
        this.blocks.push((fits(block, index) ? block : fresh.at(-1)) as MirrorRegion);
      }
      for (const block of old.values()) watch.remove(block);
    }
    this.resize(start, this.blocks.length === count ? start + length : start);
    this.scanKeys(start, Math.min(oldStart, this.end));
    this.scanKeys(Math.max(oldEnd, start), this.end);
    for (const block of fresh) this.scanBlock(block, EVERYTHING);
  }

  override touched(touch: Touch<Mirror>): void {
    this.scanBlock(touch.region, touch);
  }

  override release(): void {
    super.release();
    for (const block of this.blocks) this.world.watch.remove(block);
  }

  placeAt(address: number, region?: MirrorRegion): LocatedSlot | undefined {
    if (region?.owner !== this) return undefined;
    const index = Math.floor((address - region.start) / this.stride);
    return this.place(region.tag + index, region.start + index * this.stride);
  }

  private scanBlock(
    { start, tag }: MirrorRegion,
    span: ByteRange,
    from = tag,
    to = tag + this.perBlock,
  ): void {
    this.scan(start - tag * this.stride, Math.max(from, tag), Math.min(to, tag + this.perBlock), span);
  }

  private scanKeys(from: number, to: number): void {
    const indexOf = (key: number) => Math.floor((key - (this.blocks[0]?.tag ?? 0)) / this.perBlock);
    if (from >= to) return;
    for (const block of this.blocks.slice(indexOf(from), indexOf(to - 1) + 1))
      this.scanBlock(block, this.arrivals(to - from), from, to);
  }
}
