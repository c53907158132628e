import type { SequenceType, ValueType } from "../layout.ts";
import type { Memory } from "./memory.ts";

/** Where a sequence keeps its items. `room` is the size of the memory that it has elsewhere, if any. */
export interface Extent {
  readonly base: number;
  readonly length: number;
  readonly room: number;
}

const NOTHING: Extent = { base: 0, length: 0, room: 0 };
/** A string's last byte holds its length or, with this bit, says that its text is elsewhere. */
const IS_LONG = 0x80;
const LONGEST_SHORT = 10;

function allocated(memory: Memory, base: number, length: number, stride: number, room: number): Extent {
  const isSound =
    Number.isInteger(length) && length >= 0 && length * stride <= room && memory.isAllocated(base, room);
  return isSound ? { base, length, room } : NOTHING;
}

/** Of a deque, only the length. Bytes that make no sense give an empty one. */
export function extentOf(
  memory: Memory,
  type: ValueType<SequenceType>,
  stride: number,
  address: number,
): Extent {
  const word = (index: number) => memory.word(address + 4 * index);
  switch (type.storage) {
    case "array":
      return { base: address, length: Math.max(0, type.length), room: 0 };
    case "optional":
      return { base: address, length: Number(memory.bytes[address + stride] === 1), room: 0 };
    case "vector":
      return allocated(memory, word(0), (word(1) - word(0)) / stride, stride, word(2) - word(0));
    case "bits":
      return allocated(memory, word(0), word(1), stride, 4 * word(2));
    case "view":
      return memory.holds(word(0), word(1) * stride)
        ? { base: word(0), length: word(1), room: word(1) * stride }
        : NOTHING;
    case "deque":
      return { ...NOTHING, length: word(5) };
    case "string": {
      const last = memory.bytes[address + 11] as number;
      if (last & IS_LONG) return allocated(memory, word(0), word(1), 1, word(2) & 0x7fffffff);
      return { base: address, length: last > LONGEST_SHORT ? 0 : last, room: 0 };
    }
  }
}
