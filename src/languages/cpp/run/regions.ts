/** A stretch of memory that a mirror shows. */
export interface Region<Owner> {
  readonly start: number;
  readonly end: number;
  readonly owner: Owner;
  /** Which of its owner's regions it is. */
  readonly tag: number;
  isLive: boolean;
}

const PAGE_BITS = 8;
const PAGE_MASK = (1 << PAGE_BITS) - 1;
const ADDRESS_BITS = 32;

/** Regions, each filed under every bucket of addresses that it overlaps. */
class Shelf<Owner> {
  private pages: ((Region<Owner>[] | undefined)[] | undefined)[] = [];

  constructor(private readonly shift: number) {}

  add(region: Region<Owner>): void {
    // Not before, since an unrecorded run has no use for it.
    if (this.pages.length === 0)
      this.pages = new Array(2 ** (ADDRESS_BITS - this.shift - PAGE_BITS)).fill(undefined);
    const { pages, shift } = this;
    for (let at = region.start >>> shift; at <= (region.end - 1) >>> shift; at++) {
      pages[at >>> PAGE_BITS] ??= new Array(PAGE_MASK + 1).fill(undefined);
      const page = pages[at >>> PAGE_BITS] as (Region<Owner>[] | undefined)[];
      const bucket = page[at & PAGE_MASK];
      if (bucket) bucket.push(region);
      else page[at & PAGE_MASK] = [region];
    }
  }

  remove(region: Region<Owner>): void {
    const { pages, shift } = this;
    for (let at = region.start >>> shift; at <= (region.end - 1) >>> shift; at++) {
      const bucket = pages[at >>> PAGE_BITS]?.[at & PAGE_MASK] as Region<Owner>[];
      const index = bucket.lastIndexOf(region);
      if (index === bucket.length - 1) bucket.pop();
      else bucket.splice(index, 1);
    }
  }

  collect(from: number, to: number, found: Region<Owner>[]): void {
    const { pages, shift } = this;
    const first = from >>> shift;
    for (let at = first; at <= (Math.ceil(to) - 1) >>> shift; at++) {
      const bucket = pages[at >>> PAGE_BITS]?.[at & PAGE_MASK];
      if (!bucket) continue;
      for (let index = 0; index < bucket.length; index++) {
        const region = bucket[index] as Region<Owner>;
        const isFirstSighting = at === first || region.start >>> shift === at;
        if (region.start < to && region.end > from && isFirstSighting) found.push(region);
      }
    }
  }
}

/** Finds regions by address. They are filed by size, each under buckets so wide that it spans few. */
export class Regions<Owner> {
  private readonly small = new Shelf<Owner>(6);
  private readonly medium = new Shelf<Owner>(11);
  private readonly large = new Shelf<Owner>(16);

  add(region: Region<Owner>): void {
    this.shelfFor(region).add(region);
  }

  remove(region: Region<Owner>): void {
    this.shelfFor(region).remove(region);
  }

  within(from: number, to: number): Region<Owner>[] {
    const found: Region<Owner>[] = [];
    this.small.collect(from, to, found);
    this.medium.collect(from, to, found);
    this.large.collect(from, to, found);
    return found;
  }

  private shelfFor({ start, end }: Region<Owner>): Shelf<Owner> {
    return end - start <= 256 ? this.small : end - start <= 8192 ? this.medium : this.large;
  }
}
