type Numbers = Int32Array | Float64Array | Uint8Array;

const PAGE_BITS = 14;
const PAGE_SIZE = 1 << PAGE_BITS;
const PAGE_MASK = PAGE_SIZE - 1;

/** A growing typed array. It is paged, so that growing never copies or doubles a large one. */
export class Column {
  length = 0;
  private readonly pages: Numbers[] = [];

  constructor(
    private readonly Page: { new (length: number): Numbers; BYTES_PER_ELEMENT: number } = Int32Array,
  ) {}

  get bytes(): number {
    return this.length * this.Page.BYTES_PER_ELEMENT;
  }

  get(index: number): number {
    return (this.pages[index >> PAGE_BITS] as Numbers)[index & PAGE_MASK] as number;
  }

  set(index: number, value: number): void {
    (this.pages[index >> PAGE_BITS] as Numbers)[index & PAGE_MASK] = value;
  }

  /** Returns the new item's index. */
  push(value: number): number {
    if ((this.length & PAGE_MASK) === 0) this.pages.push(new this.Page(PAGE_SIZE));
    this.set(this.length, value);
    return this.length++;
  }
}

/** How many of the first `length` indexes pass a test that passes up to a point and then fails. */
export function countWhile(length: number, passes: (index: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** How many items of a sorted list are at most `limit`. */
export function countUpTo(sorted: ArrayLike<number>, limit: number): number {
  return countWhile(sorted.length, (index) => (sorted[index] as number) <= limit);
}
