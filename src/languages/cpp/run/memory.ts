import { JUDGES_STACK_BYTES, STACK_BYTES, WATCH_BYTES } from "../layout.ts";

/** Fills what has no value yet. It is never a byte of UTF-8 or a `bool`, and is an odd choice for `memset`. */
export const BLANK_BYTE = 0xf7;
export const BLANK_WORD = 0xf7f7f7f7;

export const PAGE_BYTES = 65_536;
const SPARE_PAGES = 128;
/** Most runs need little, and a reused memory is cleared whole. */
const FIRST_SPARE_PAGES = 4;
/** The allocator keeps a block's size just before it, with this bit set while it is in use. */
const IN_USE = 2;

/** The program's memory. Its views are replaced whenever it grows, so do not keep them. */
export class Memory {
  bytes!: Uint8Array;
  words!: Uint32Array;
  data!: DataView;
  /** The end of what the allocator has been given. */
  private end: number;
  private growths = 0;

  /** Blocks that the program has freed, and that are kept from the allocator for a while. */
  readonly kept = new Set<number>();

  constructor(
    private readonly memory: WebAssembly.Memory,
    firstBytes = memory.buffer.byteLength,
  ) {
    this.look();
    this.end = firstBytes;
  }

  /** What counts against the limit. */
  get used(): number {
    return this.end - WATCH_BYTES - (STACK_BYTES - JUDGES_STACK_BYTES);
  }

  /** Returns where the new bytes start, or -1 if the device has none to give. */
  extend(bytes: number): number {
    const missing = this.end + bytes - this.bytes.length;
    if (missing > 0) {
      // Each growth may set off the garbage collector, so it takes more than is needed if it can.
      const pages = Math.ceil(missing / PAGE_BYTES);
      const spare = this.growths++ === 0 ? FIRST_SPARE_PAGES : SPARE_PAGES;
      if (!this.grow(pages + spare) && !this.grow(pages)) return -1;
    }
    this.end += bytes;
    return this.end - bytes;
  }

  word(address: number): number {
    return this.data.getUint32(address, true);
  }

  holds(address: number, bytes: number): boolean {
    return address > 0 && bytes >= 0 && address + bytes <= this.bytes.length;
  }

  /** A container that is not yet constructed may point anywhere, so its pointers are tested with this. */
  isAllocated(address: number, bytes: number): boolean {
    if (address < STACK_BYTES + WATCH_BYTES || address % 8 !== 0 || !this.holds(address, bytes)) return false;
    const header = this.word(address - 4);
    return (header & IN_USE) !== 0 && header - (header & 7) >= bytes + 4 && !this.kept.has(address);
  }

  isBlank(address: number, bytes: number): boolean {
    return bytes >= 4 ? this.word(address) === BLANK_WORD : this.bytes[address] === BLANK_BYTE;
  }

  /** Text that ends with a zero byte. */
  text(address: number, longest = 10_000): string {
    const bytes = this.bytes.subarray(address, address + longest);
    const end = bytes.indexOf(0);
    return new TextDecoder().decode(end < 0 ? bytes : bytes.subarray(0, end));
  }

  private grow(pages: number): boolean {
    try {
      this.memory.grow(pages);
    } catch {
      return false;
    }
    this.look();
    return true;
  }

  private look(): void {
    const { buffer } = this.memory;
    [this.bytes, this.words, this.data] = [
      new Uint8Array(buffer),
      new Uint32Array(buffer),
      new DataView(buffer),
    ];
  }
}
