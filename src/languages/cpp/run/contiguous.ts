import { extentOf } from "./extent.ts";
import type { Mirror, MirrorRegion } from "./mirror.ts";
import { type ByteRange, EVERYTHING, type LocatedSlot } from "./mirror.ts";
import { SequenceMirror } from "./sequence.ts";
import type { Touch } from "./watch.ts";

/** Below these, it is not worth finding what most items have in common. */
const FEWEST_FILLED = 4;
const FEWEST_REFILLED = 64;
/** A touch covers whole blocks, so it may be this much wider than the change. */
const TOUCH_SLACK = 128;

/** An array, a vector or a string: its items lie side by side, in its own bytes or elsewhere. */
export class ContiguousMirror extends SequenceMirror {
  private base = 0;
  private region: MirrorRegion | undefined;

  refresh(address: number, span: ByteRange): void {
    const { world, region, end: oldLength } = this;
    const { base, length, room } = extentOf(world.memory, this.type, this.stride, address);
    const hasMoved = base !== this.base || (room > 0 && !(region?.isLive && region.end === base + room));
    this.address = address;
    // Mostly it is only a neighbouring variable that has changed.
    if (!hasMoved && length === oldLength && room > 0) return;
    this.base = base;
    if (hasMoved) {
      world.watch.remove(region);
      this.region = room > 0 ? world.watch.add(base, room, this) : undefined;
    }
    this.resize(0, length);
    const kept = Math.min(oldLength, length);
    const isMostlyNew =
      kept === 0 ? length >= FEWEST_FILLED : length >= FEWEST_REFILLED && (hasMoved || kept < length / 2);
    if (isMostlyNew && this.refill(base)) this.scan(base, this.skipFilled(base), length, EVERYTHING);
    else {
      if (hasMoved) this.scan(base, 0, kept, EVERYTHING);
      else if (room === 0 && kept > 0) this.changed(span);
      this.scan(base, kept, length, this.arrivals(length - kept));
    }
  }

  /** A string has a zero after them, and a view is only a part of something. */
  get endsWithItsItems(): boolean {
    return this.type.storage === "vector" || this.type.storage === "array";
  }

  override touched(touch: Touch<Mirror>): void {
    this.changed(touch);
  }

  override release(): void {
    super.release();
    this.world.watch.remove(this.region);
  }

  placeAt(address: number, region?: MirrorRegion): LocatedSlot | undefined {
    // Its own bytes are not its items, if those are elsewhere.
    if (region !== this.region && this.region) return undefined;
    const key = Math.floor((address - this.base) / this.stride);
    return this.place(key, this.base + key * this.stride);
  }

  private changed(span: ByteRange): void {
    const { base, length, stride } = this;
    const covered = Math.min(span.to, base + length * stride) - Math.max(span.from, base);
    const isWide = length >= FEWEST_REFILLED && covered > (length * stride) / 2 + TOUCH_SLACK;
    this.scan(base, 0, length, isWide && this.refill(base) ? EVERYTHING : span);
  }
}
