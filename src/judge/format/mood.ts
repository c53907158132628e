// How one input's numbers are picked. Mistakes hide in ties and at the ends of a range, which even chance avoids.
import { randomBelow, seeded } from "../../random.ts";

export const nearest = (value: bigint, low: bigint, high: bigint): bigint =>
  value < low ? low : value > high ? high : value;

const SMALL_WIDTHS = [1, 2, 3, 5, 9, 9, 20, 20, 50];
/** The styles of large numbers. Any other is the width of a few small ones. */
const Style = { Even: -1, Ends: -2, High: -3, AnyLength: -4 };

export class Mood {
  private readonly next: () => number;
  private readonly styles = new Map<object, number>();
  private readonly usual: number;

  /** A count exceeds its least by `size` at most. `reach` is how far from 0 any other number may be, if it can. */
  constructor(
    seed: number,
    public size: number,
    private readonly reach: bigint | undefined,
  ) {
    this.next = seeded(seed);
    this.usual = this.anyStyle();
  }

  below(bound: number): number {
    return Math.floor((this.next() / 2 ** 32) * bound);
  }

  count(low: bigint, high: bigint): bigint {
    const most = Number(nearest(BigInt(this.size), 0n, high - low));
    return low + BigInt(this.below(4) === 0 ? most : this.below(most + 1));
  }

  /** The numbers of one `site` in a format are all picked in one style. */
  number(site: object, least: bigint, most: bigint): bigint {
    const style = this.styles.get(site) ?? (this.below(2) === 0 ? this.usual : this.anyStyle());
    this.styles.set(site, style);
    const zero = nearest(0n, least, most);
    const within = (reach: bigint): [bigint, bigint] => [
      nearest(zero - reach, least, most),
      nearest(zero + reach, least, most),
    ];
    // A range that is as short as the input is probably of its places, and all of those matter.
    if (style > 0) return this.between(...within(BigInt(most - least <= this.size ? this.size : style)));
    const [low, high] = this.reach === undefined ? [least, most] : within(this.reach);
    if (style === Style.Even) return this.between(low, high);
    if (style === Style.AnyLength)
      return this.between(...within((high - low) >> BigInt(this.below((high - low).toString(2).length))));
    const end = style === Style.High ? high : ([low, high, zero][this.below(3)] as bigint);
    return nearest(end + BigInt(this.below(5) - 2), low, high);
  }

  /** A letter, of the first few or of all. */
  letter(site: object, count: number): number {
    const used = this.styles.get(site) ?? (this.below(2) === 0 ? count : Math.min(count, 2 + this.below(2)));
    this.styles.set(site, used);
    // The first is a grid's floor, of which a maze needs more.
    return this.usual % 2 === 0 && this.below(2) === 0 ? 0 : this.below(used);
  }

  /** Of a graph's spanning tree. */
  treeShape(): "path" | "star" | "any" {
    return (["path", "star"] as const)[this.below(6)] ?? "any";
  }

  shuffled(count: number): number[] {
    const order = Array.from({ length: count }, (_, at) => at);
    for (let at = count - 1; at > 0; at--) {
      const other = this.below(at + 1);
      [order[at], order[other]] = [order[other] as number, order[at] as number];
    }
    return order;
  }

  private anyStyle(): number {
    return this.below(5) < 3 ? (SMALL_WIDTHS[this.below(SMALL_WIDTHS.length)] as number) : -1 - this.below(4);
  }

  protected between(low: bigint, high: bigint): bigint {
    const count = high - low + 1n;
    return low + (count < 2 ** 24 ? BigInt(this.below(Number(count))) : randomBelow(count, this.next));
  }
}

/** For tests of speed, which must be as hard from one seed as from another. */
export class LargestMood extends Mood {
  override count(_: bigint, high: bigint): bigint {
    return high;
  }

  override number(_: object, least: bigint, most: bigint): bigint {
    return this.between(least, most);
  }

  override letter(_: object, count: number): number {
    return this.below(count);
  }

  override treeShape(): "any" {
    return "any";
  }
}
