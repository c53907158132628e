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
 * Having Python pack it instead would take a sixth of the whole recording's time.
 */
export function numbersAt(module: Emscripten, list: number, floatType: number): Float64Array {
  const { HEAPU32: words, HEAPF64: doubles } = module;
  const numbers = new Float64Array(lengthAt(module, list));
  const items = (words[(list >>> 2) + LIST.items] as number) >>> 2;
  for (let at = 0; at < numbers.length; at++) {
    const item = (words[items + at] as number) >>> 2;
    if (words[item + TYPE] === floatType) {
      numbers[at] = doubles[(item + FLOAT_VALUE) >>> 1] as number;
      continue;
    }
    // The tag has the count of digits above three bits, of which the lowest two are 1 minus the sign.
    const tag = words[item + INTEGER.tag] as number;
    const high = tag >>> 3 > 1 ? (words[item + INTEGER.digits + 1] as number) * DIGIT : 0;
    numbers[at] = (1 - (tag & 3)) * ((words[item + INTEGER.digits] as number) + high);
  }
  return numbers;
}
