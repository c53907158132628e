import { Column, countUpTo } from "./column.ts";
import { type Code, Key } from "./format.ts";

/** A history this short is quicker to walk than to index. */
const SHORT_HISTORY = 12;
/** Most objects are frames and tuples with fewer writes than this, which are quicker to walk than to hash. */
const FEW_WRITES = 40;
const NO_CELL = 2 ** 30 - 1;
const NO_CELLS = new Int32Array();
/** What the engine takes for a typed array, beside its items. */
const CELLS_OVERHEAD = 200;

/** Structural keys are far from the others, which would make their column wide. So they take the odd numbers. */
const fold = (key: number) => (key <= Key.Length ? 2 * (Key.Length - key) + 1 : 2 * key);
const unfold = (folded: number) => (folded & 1 ? Key.Length - (folded - 1) / 2 : folded / 2);

/** The four structural keys come first, and then the items. Any other key has no cell. */
function cellOf(folded: number): number {
  if (folded >>> 0 !== folded) return NO_CELL;
  return folded & 1 ? (folded < 8 ? folded >> 1 : NO_CELL) : 4 + (folded >>> 1);
}

/**
 * Every write of a run, in order. A slot is an object and a key. While an object has few writes, each
 * links to the one before it in that object. Once it has many, each links to the one before it in its
 * slot, and the latest is in a list by key or, if the key is far past the others, in a hash table. A long
 * history is laid out as a sorted list when first asked for, so a value at any time is one binary search.
 */
export class Writes {
  readonly object = new Column();
  readonly value = new Column();
  private readonly keys = new Column();
  /** How far back the linked write is, or 0. */
  private readonly links = new Column();
  /** For each object, its latest write plus one; or, once it has many, `~` its place in `cells`. */
  private readonly heads = new Column();
  private readonly counts = new Column();
  /** Each slot's latest write plus one, by key. */
  private readonly cells: Int32Array[] = [];
  private cellCount = 0;
  private table = new Int32Array(1024).fill(-1);
  private slots = 0;
  /** By a slot's latest write. */
  private readonly histories = new Map<number, Int32Array>();

  get count(): number {
    return this.object.length;
  }

  get bytes(): number {
    const columns = [this.object, this.value, this.keys, this.links, this.heads, this.counts];
    const indexes = this.table.byteLength + 4 * this.cellCount + CELLS_OVERHEAD * this.cells.length;
    return columns.reduce((sum, column) => sum + column.bytes, indexes);
  }

  keyOf(write: number): number {
    return unfold(this.keys.get(write));
  }

  add(object: number, key: number, value: Code): void {
    const { heads, counts } = this;
    while (heads.length <= object) {
      heads.push(0);
      counts.push(0);
    }
    const write = this.object.push(object);
    const folded = fold(key);
    const head = heads.get(object);
    this.keys.push(folded);
    this.value.push(value);
    const linked = head < 0 ? this.index(~head, object, folded, write) : head - 1;
    this.links.push(linked < 0 ? 0 : write - linked);
    if (head < 0) return;
    const count = counts.get(object) + 1;
    counts.set(object, count);
    heads.set(object, count > FEW_WRITES ? ~this.indexAll(object, write) : write + 1);
  }

  /** The slot's latest write, or -1. */
  latest(object: number, key: number): number {
    if (!(object >= 0 && object < this.heads.length)) return -1;
    const folded = fold(key);
    const head = this.heads.get(object);
    return head < 0
      ? this.indexed(this.cells[~head] as Int32Array, object, folded)
      : this.firstWith(folded, head - 1);
  }

  /** The write before this one in its slot, or -1. */
  previous(write: number): number {
    return this.firstWith(this.keys.get(write), this.linked(write));
  }

  /** The slot's last write among the first `count` of the run, or -1. */
  before(object: number, key: number, count: number): number {
    const latest = this.latest(object, key);
    let write = latest;
    for (let walked = 0; walked < SHORT_HISTORY; walked++) {
      if (write < count) return write;
      write = this.previous(write);
    }
    const history = this.history(latest);
    return history[countUpTo(history, count - 1) - 1] ?? -1;
  }

  /** The slot's first write past the first `count` of the run, or -1. */
  after(object: number, key: number, count: number): number {
    const history = this.all(object, key);
    return history[countUpTo(history, count - 1)] ?? -1;
  }

  /** All of a slot's writes, in order. */
  all(object: number, key: number): Int32Array {
    return this.history(this.latest(object, key));
  }

  private linked(write: number): number {
    const distance = this.links.get(write);
    return distance === 0 ? -1 : write - distance;
  }

  private firstWith(folded: number, from: number): number {
    let write = from;
    while (write >= 0 && this.keys.get(write) !== folded) write = this.linked(write);
    return write;
  }

  private history(latest: number): Int32Array {
    let history = this.histories.get(latest);
    if (!history) {
      const found: number[] = [];
      for (let write = latest; write >= 0; write = this.previous(write)) found.push(write);
      history = Int32Array.from(found).reverse();
      if (history.length > FEW_WRITES) this.histories.set(latest, history);
    }
    return history;
  }

  /** A slot that was hashed stays so until it is next written, even if the cells have grown to reach it. */
  private indexed(cells: Int32Array, object: number, folded: number): number {
    const at = cellOf(folded);
    const write = at < cells.length ? (cells[at] as number) - 1 : -1;
    return write >= 0 || this.slots === 0 ? write : (this.table[this.bucket(object, folded)] as number);
  }

  /** Makes it its slot's latest, and returns the write that was. */
  private index(place: number, object: number, folded: number, write: number): number {
    let cells = this.cells[place] as Int32Array;
    const previous = this.indexed(cells, object, folded);
    if (this.histories.size > 0) this.histories.delete(previous);
    const at = cellOf(folded);
    if (at >= cells.length) cells = this.lengthen(place, at);
    if (at < cells.length) cells[at] = write + 1;
    else {
      this.table[this.bucket(object, folded)] = write;
      if (previous < 0 && ++this.slots > this.table.length * 0.7) this.grow();
    }
    return previous;
  }

  /** Unless that would take more room than hashing every write would. */
  private lengthen(place: number, reached: number): Int32Array {
    const old = this.cells[place] as Int32Array;
    const length = Math.max(reached + 8, old.length + (old.length >> 1));
    if (this.cellCount + length - old.length > 2 * this.count) return old;
    const cells = new Int32Array(length);
    cells.set(old);
    this.cells[place] = cells;
    this.cellCount += length - old.length;
    return cells;
  }

  /** Returns its place in `cells`. */
  private indexAll(object: number, latest: number): number {
    const place = this.cells.push(NO_CELLS) - 1;
    const writes: number[] = [];
    for (let write = latest; write >= 0; write = this.linked(write)) writes.push(write);
    for (const write of writes.reverse()) {
      const previous = this.index(place, object, this.keys.get(write), write);
      this.links.set(write, previous < 0 ? 0 : write - previous);
    }
    return place;
  }

  private bucket(object: number, folded: number): number {
    const { table } = this;
    const mask = table.length - 1;
    // Neighbouring keys go side by side, since they are used together and the table outgrows every cache.
    let bucket = (hash(object, folded >> 4) + ((folded >> 1) & 7)) & mask;
    for (;;) {
      const write = table[bucket] as number;
      if (write < 0 || (this.keys.get(write) === folded && this.object.get(write) === object)) return bucket;
      bucket = (bucket + 9) & mask;
    }
  }

  private grow(): void {
    const old = this.table;
    this.table = new Int32Array(old.length * 2).fill(-1);
    for (const write of old) {
      if (write >= 0) this.table[this.bucket(this.object.get(write), this.keys.get(write))] = write;
    }
  }
}

function hash(object: number, key: number): number {
  const mixed = Math.imul(Math.imul(object, 0x9e3779b1) + key, 0x85ebca6b);
  return mixed ^ (mixed >>> 15);
}
