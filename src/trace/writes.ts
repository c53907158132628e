import { Column, countUpTo } from "./column.ts";
import type { Code } from "./format.ts";

/** A history this short is quicker to walk than to index. */
const SHORT_HISTORY = 12;

/**
 * Every write of a run, in order. A slot is an object and a key; each write links to the one before
 * it in its slot, and a hash table finds the latest. A long history is laid out as a sorted list
 * when first asked for, so a value at any time is one binary search.
 */
export class Writes {
  readonly object = new Column();
  readonly key = new Column();
  readonly value = new Column(Float64Array);
  readonly previous = new Column();
  private table = new Int32Array(1024).fill(-1);
  private slots = 0;
  /** By a slot's latest write. */
  private readonly histories = new Map<number, Int32Array>();

  get count(): number {
    return this.object.length;
  }

  get bytes(): number {
    const { object, key, value, previous, table } = this;
    return object.bytes + key.bytes + value.bytes + previous.bytes + table.byteLength;
  }

  add(object: number, key: number, value: Code): void {
    const bucket = this.bucket(object, key);
    const previous = this.table[bucket] as number;
    this.table[bucket] = this.object.push(object);
    this.key.push(key);
    this.value.push(value);
    this.previous.push(previous);
    if (previous >= 0) {
      if (this.histories.size > 0) this.histories.delete(previous);
    } else if (++this.slots > this.table.length * 0.7) this.grow();
  }

  /** The slot's latest write, or -1. */
  latest(object: number, key: number): number {
    return this.table[this.bucket(object, key)] as number;
  }

  /** The slot's last write among the first `count` of the run, or -1. */
  before(object: number, key: number, count: number): number {
    const latest = this.latest(object, key);
    let write = latest;
    for (let walked = 0; walked < SHORT_HISTORY; walked++) {
      if (write < count) return write;
      write = this.previous.get(write);
    }
    const history = this.history(latest);
    return history[countUpTo(history, count - 1) - 1] ?? -1;
  }

  /** The slot's first write past the first `count` of the run, or -1. */
  after(object: number, key: number, count: number): number {
    const history = this.history(this.latest(object, key));
    return history[countUpTo(history, count - 1)] ?? -1;
  }

  /** All of a slot's writes, in order. */
  all(object: number, key: number): Int32Array {
    return this.history(this.latest(object, key));
  }

  private history(latest: number): Int32Array {
    let history = this.histories.get(latest);
    if (!history) {
      const found: number[] = [];
      for (let write = latest; write >= 0; write = this.previous.get(write)) found.push(write);
      history = Int32Array.from(found).reverse();
      this.histories.set(latest, history);
    }
    return history;
  }

  private bucket(object: number, key: number): number {
    const { table } = this;
    const mask = table.length - 1;
    let bucket = hash(object, key) & mask;
    for (;;) {
      const write = table[bucket] as number;
      if (write < 0 || (this.object.get(write) === object && this.key.get(write) === key)) {
        return bucket;
      }
      bucket = (bucket + 1) & mask;
    }
  }

  private grow(): void {
    const old = this.table;
    this.table = new Int32Array(old.length * 2).fill(-1);
    for (const write of old) {
      if (write >= 0) this.table[this.bucket(this.object.get(write), this.key.get(write))] = write;
    }
  }
}

function hash(object: number, key: number): number {
  const mixed = Math.imul(Math.imul(object, 0x9e3779b1) + key, 0x85ebca6b);
  return mixed ^ (mixed >>> 15);
}
