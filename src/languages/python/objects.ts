import type { Emscripten } from "./emscripten.ts";

/** CPython's objects on wasm32, in words. Every test of the recorder fails if an upgrade moves them. */
const [REFERENCES, TYPE, SIZE, LIST_ITEMS, TUPLE_ITEMS, FLOAT_VALUE] = [0, 1, 2, 3, 4, 2];
const [INTEGER_TAG, INTEGER_DIGITS, DESCRIBED_MEMBER, MEMBER_OFFSET] = [2, 3, 5, 2];
const DIGIT = 2 ** 30;
/** An object with this many references is never freed, and its count is left alone. */
const IMMORTAL = 2 ** 30;

/** Reads the interpreter's objects, by their addresses, straight from its memory. */
export class Objects {
  readonly types;
  private words: Uint32Array = new Uint32Array();

  constructor(private readonly module: Emscripten) {
    this.types = {
      list: module._PyList_Type,
      tuple: module._PyTuple_Type,
      integer: module._PyLong_Type,
      float: module._PyFloat_Type,
      boolean: module._PyBool_Type,
      text: module._PyUnicode_Type,
    };
  }

  word(address: number, index: number): number {
    return this.words[(address >>> 2) + index] ?? this.wordAfterGrowth(address, index);
  }

  setWord(address: number, index: number, word: number): void {
    if (this.words.length === 0) this.words = this.module.HEAPU32;
    this.words[(address >>> 2) + index] = word;
  }

  /** `Py_NewRef`, without the cost of a call. */
  hold(object: number): number {
    const references = this.word(object, REFERENCES);
    if (references < IMMORTAL) this.setWord(object, REFERENCES, references + 1);
    return object;
  }

  typeOf(object: number): number {
    return this.word(object, TYPE);
  }

  /** Exactly a list or a tuple, and not of a class that could behave otherwise. */
  isSequence(object: number): boolean {
    const type = this.typeOf(object);
    return type === this.types.list || type === this.types.tuple;
  }

  lengthOf(sequence: number): number {
    return this.word(sequence, SIZE);
  }

  itemOf(sequence: number, index: number): number {
    return this.typeOf(sequence) === this.types.list
      ? this.word(this.word(sequence, LIST_ITEMS), index)
      : this.word(sequence, TUPLE_ITEMS + index);
  }

  /** A float, or an integer of up to two digits. NaN for anything else. */
  numberIn(object: number): number {
    const type = this.typeOf(object);
    if (type === this.types.float) return this.module.HEAPF64[((object >>> 2) + FLOAT_VALUE) >>> 1] as number;
    if (type !== this.types.integer) return Number.NaN;
    // The tag has the count of digits above three bits, of which the lowest two are 1 minus the sign.
    const tag = this.word(object, INTEGER_TAG);
    const digits = tag >>> 3;
    if (digits > 2) return Number.NaN;
    const high = digits > 1 ? this.word(object, INTEGER_DIGITS + 1) * DIGIT : 0;
    return (1 - (tag & 3)) * (this.word(object, INTEGER_DIGITS) + high);
  }

  /** The word of an instance that one of its class's `__slots__` is in. */
  placeOfSlot(descriptor: number): number {
    return this.word(this.word(descriptor, DESCRIBED_MEMBER), MEMBER_OFFSET) >>> 2;
  }

  /** Memory that grows leaves its old views empty. */
  private wordAfterGrowth(address: number, index: number): number {
    this.words = this.module.HEAPU32;
    return this.words[(address >>> 2) + index] as number;
  }
}
