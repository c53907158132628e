import type { Memory } from "./memory.ts";

/** The bytes of one item, for finding others like it without decoding them. */
export class Pattern {
  private readonly bytes: Uint8Array;
  private readonly words: Uint32Array | undefined;

  constructor(
    private readonly memory: Memory,
    private readonly origin: number,
    private readonly size: number,
  ) {
    this.bytes = memory.bytes.slice(origin, origin + size);
    if (size % 4 === 0 && origin % 4 === 0) this.words = new Uint32Array(this.bytes.buffer);
  }

  /** Whether the item at `address` is like it, going only by the bytes from `from` to `to`. */
  matches(address: number, from = address, to = address + this.size): boolean {
    const { words, origin, size, memory } = this;
    const [start, end] = [Math.max(0, from - address), Math.min(size, to - address)];
    if (!words || address % 4 !== 0) {
      for (let at = start; at < end; at++) if (memory.bytes[address + at] !== this.bytes[at]) return false;
      return true;
    }
    for (let at = start >>> 2; at * 4 < end; at++) {
      const [found, wanted] = [memory.words[(address >>> 2) + at] as number, words[at] as number];
      // An empty set or list points into itself.
      if (
        found !== wanted &&
        !(found - address === wanted - origin && wanted >= origin && wanted < origin + size)
      )
        return false;
    }
    return true;
  }

  /** Does `work` with the item at `address` put back as it was when it matched. */
  whileRestored<T>(address: number, work: () => T): T {
    const current = this.memory.bytes.slice(address, address + this.size);
    this.memory.bytes.set(this.bytes, address);
    const result = work();
    this.memory.bytes.set(current, address);
    return result;
  }
}
