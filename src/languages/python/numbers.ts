import { Op } from "../../trace/format.ts";
import type { Emscripten } from "./emscripten.ts";

/** CPython's objects on wasm32, in words. Every test of the recorder fails if an upgrade moves them. */
const TYPE = 1;
const LIST = { size: 2, items: 3 };
const INTEGER = { tag: 2, digits: 3 };
const FLOAT_VALUE = 2;
const DIGIT = 2 ** 30;

export const lengthAt = (module: Emscripten, list: number): number =>
  module.HEAPU32[(list >>> 2) + LIST.size] as number;

/**
 * Copies a list of floats, and of integers of up to two digits, out of the interpreter's memory.
 * Having Python pack it instead would take a sixth of the whole recording's time. A list in it is spelled
 * out as writes to the object before it, from key 0 on.
 */
export function numbersAt(module: Emscripten, list: number, floatType: number): Float64Array {
  const { HEAPU32: words, HEAPF64: doubles } = module;
  const word = (at: number) => words[at] as number;
  const numberIn = (item: number) => {
    if (word(item + TYPE) === floatType) return doubles[(item + FLOAT_VALUE) >>> 1] as number;
    // The tag has the count of digits above three bits, of which the lowest two are 1 minus the sign.
    const tag = word(item + INTEGER.tag);
    const high = tag >>> 3 > 1 ? word(item + INTEGER.digits + 1) * DIGIT : 0;
    return (1 - (tag & 3)) * (word(item + INTEGER.digits) + high);
  };
  const listType = word((list >>> 2) + TYPE);
  const first = word((list >>> 2) + LIST.items) >>> 2;
  const end = first + lengthAt(module, list);
  // With a spare place, for an object that turns out to have no writes.
  let room = end - first + 1;
  for (let at = first; at < end; at++) {
    const item = word(at) >>> 2;
    if (word(item + TYPE) === listType) room += 4 * word(item + LIST.size) - 2;
  }
  const numbers = new Float64Array(room);
  let length = 0;
  for (let at = first; at < end; at++) {
    const item = word(at) >>> 2;
    if (word(item + TYPE) !== listType) {
      numbers[length++] = numberIn(item);
      continue;
    }
    const owner = numbers[--length] as number;
    const codes = word(item + LIST.items) >>> 2;
    for (let key = 0, size = word(item + LIST.size); key < size; key++) {
      numbers[length++] = Op.Write;
      numbers[length++] = owner;
      numbers[length++] = key;
      numbers[length++] = numberIn(word(codes + key) >>> 2);
    }
  }
  return numbers.subarray(0, length);
}
