type Numbers = Uint8Array | Uint16Array | Uint32Array | Float64Array;

const PAGE_BITS = 11;
const PAGE_SIZE = 1 << PAGE_BITS;
const PAGE_MASK = PAGE_SIZE - 1;
/** What the engine takes for a page, beside its items. */
const PAGE_OVERHEAD = 200;

/** An item is `base + unit * items[at]`. */
interface Page {
  readonly items: Numbers;
  readonly base: number;
  readonly unit: number;
}

/** As distances from its least item, in the fewest bytes that hold them all exactly. */
function packed(numbers: Float64Array): Page {
  let [least, most, unit] = [numbers[0] as number, numbers[0] as number, 1];
  for (let at = 0; at < PAGE_SIZE; at++) {
    const number = numbers[at] as number;
    if (number < least) least = number;
    if (number > most) most = number;
    if (Math.floor(number) !== number) unit = Number.isInteger(4 * number) && unit ? 0.25 : 0;
  }
  const span = (most - least) / unit;
  if (!(span < 2 ** 32)) return { items: numbers.slice(), base: 0, unit: 1 };
  const items = new (span < 2 ** 8 ? Uint8Array : span < 2 ** 16 ? Uint16Array : Uint32Array)(PAGE_SIZE);
  const scale = 1 / unit;
  for (let at = 0; at < PAGE_SIZE; at++) items[at] = ((numbers[at] as number) - least) * scale;
  return { items, base: least, unit };
}

/**
 * A growing list of numbers. It is paged, so that growing never copies a large one, and a full page is
 * packed: neighbours in a trace are close, so most take a byte or two.
 */
export class Column {
  length = 0;
  bytes = 0;
  private readonly pages: Page[] = [];
  /** The items past the last full page. It starts small, since most runs are short. */
  private open = new Float64Array(64);

  get(index: number): number {
    const page = this.pages[index >> PAGE_BITS];
    if (page === undefined) return this.open[index & PAGE_MASK] as number;
    return page.base + page.unit * (page.items[index & PAGE_MASK] as number);
  }

  set(index: number, value: number): void {
    const page = this.pages[index >> PAGE_BITS];
    const at = index & PAGE_MASK;
    if (page === undefined) {
      this.open[at] = value;
      return;
    }
    const { items, base, unit } = page;
    const old = items[at] as number;
    items[at] = (value - base) / unit;
    if (this.get(index) === value) return;
    // It stays wide, so that a page that keeps changing is not packed again and again.
    items[at] = old;
    const wide = Float64Array.from(items, (item) => base + unit * item);
    wide[at] = value;
    const isWhole = wide.every((item) => (item | 0) === item);
    const widened = isWhole
      ? { items: Uint32Array.from(wide, (item) => item + 2 ** 31), base: -(2 ** 31), unit: 1 }
      : { items: wide, base: 0, unit: 1 };
    this.pages[index >> PAGE_BITS] = widened;
    this.bytes += widened.items.byteLength - items.byteLength;
  }

  /** Returns the new item's index. */
  push(value: number): number {
    const at = this.length & PAGE_MASK;
    this.open[at] = value;
    if (at + 1 === this.open.length) this.makeRoom();
    return this.length++;
  }

  private makeRoom(): void {
    const { open } = this;
    if (open.length < PAGE_SIZE) {
      this.open = new Float64Array(2 * open.length);
      this.open.set(open);
      return;
    }
    const page = packed(open);
    this.pages.push(page);
    this.bytes += page.items.byteLength + PAGE_OVERHEAD;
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

export const inOrder = (steps: readonly number[]): number[] => [...new Set(steps)].sort((a, b) => a - b);

/** At most `count` of the steps, evenly from the first to the last. */
export const spread = (steps: readonly number[], count: number): number[] =>
  inOrder(
    Array.from({ length: count }, (_, at) => steps[Math.round((at * (steps.length - 1)) / (count - 1))] ?? 1),
  );
