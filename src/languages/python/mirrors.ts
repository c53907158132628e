import { FALSE, Key, NONE, referenceTo, TRUE } from "../../trace/format.ts";
import { type CPython, checked } from "./cpython.ts";
import type { Operations } from "./operations.ts";

/** As in `heap.py` and `mirrors.py`. */
const [LARGEST_INLINE, SHORTEST_FILL] = [2 ** 48, 8];
/** Enough for a list of pairs. A list that holds itself is left to Python by this. */
const DEEPEST = 2;
const RECENT = 1 << 12;

/** The address of what `shortcuts.py` lends under a name. */
export type Lent = (name: string) => number;

/** The part of `heap.py` that most values need: it finds their mirrors, and makes those of short lists and tuples. */
export class Mirrors {
  private readonly lent;
  private readonly slots;
  /** Pairs of an object and its mirror, which save asking Python. */
  private readonly recent = new Uint32Array(RECENT);

  constructor(
    private readonly python: CPython,
    private readonly operations: Operations,
    lent: Lent,
  ) {
    const named = <Name extends string>(read: Lent, ...names: Name[]) =>
      Object.fromEntries(names.map((name) => [name, read(name)])) as Record<Name, number>;
    const slot: Lent = (name) => python.objects.placeOfSlot(lent(`slot_${name}`));
    this.slots = named(slot, "code", "heap", "id", "live", "base", "offset", "shadow");
    this.lent = {
      ...named(lent, "heap", "mirrors", "encode", "stream", "counter", "zero"),
      ...named(lent, "list_mirror", "tuple_mirror", "list_type", "tuple_type"),
    };
  }

  /** 0 if it has none. */
  of(object: number): number {
    const { recent } = this;
    const at = (object >>> 2) & (RECENT - 2);
    if (recent[at] === object >>> 0) return recent[at + 1] as number;
    const { api } = this.python;
    const address = checked(api._PyLong_FromVoidPtr(object));
    const mirror = api._PyDict_GetItemWithError(this.lent.mirrors, address);
    api._Py_DecRef(address);
    if (mirror !== 0) [recent[at], recent[at + 1]] = [object, mirror];
    return mirror;
  }

  /** For when mirrors have been let go of, and their objects' addresses may be used again. */
  forget(): void {
    this.recent.fill(0);
  }

  idOf(mirror: number): number {
    return this.numberAt(mirror, this.slots.id);
  }

  /** For a list: the key of its first item. */
  offsetOf(mirror: number): number {
    return this.numberAt(mirror, this.slots.offset);
  }

  shadowOf(mirror: number): number {
    return this.python.objects.word(mirror, this.slots.shadow);
  }

  /** Whether `encode` takes it. The rest may nest deeper than JavaScript's stack allows. */
  isPlain(value: number, depth = DEEPEST): boolean {
    const { objects } = this.python;
    if (this.isScalar(value) || this.of(value) !== 0) return true;
    if (depth === 0 || !objects.isSequence(value) || objects.lengthOf(value) >= SHORTEST_FILL) return false;
    return this.holdsPlain(value, depth - 1);
  }

  holdsPlain(sequence: number, depth = DEEPEST): boolean {
    const { objects } = this.python;
    for (let at = objects.lengthOf(sequence) - 1; at >= 0; at--)
      if (!this.isPlain(objects.itemOf(sequence, at), depth)) return false;
    return true;
  }

  encode(value: number): number {
    const { objects, api } = this.python;
    const number = objects.typeOf(value) === objects.types.integer ? objects.numberIn(value) : Number.NaN;
    if (Math.abs(number) < LARGEST_INLINE) return number;
    if (value === api.__Py_NoneStruct) return NONE;
    if (value === api.__Py_TrueStruct) return TRUE;
    if (value === api.__Py_FalseStruct) return FALSE;
    if (this.isScalar(value)) return this.takeNumber(api._PyObject_CallOneArg(this.lent.encode, value));
    const mirror = this.of(value);
    return mirror === 0 ? this.track(value) : this.numberAt(mirror, this.slots.code);
  }

  /** Writes an owner's keys from 0 on. */
  writeAll(owner: number, sequence: number): void {
    const { objects } = this.python;
    const codes: number[] = [];
    for (let at = 0; at < objects.lengthOf(sequence); at++)
      codes.push(this.encode(objects.itemOf(sequence, at)));
    for (let key = 0; key < codes.length; key++) this.operations.write(owner, key, codes[key] as number);
  }

  private isScalar(value: number): boolean {
    const { objects, api } = this.python;
    const { integer, text, float, boolean } = objects.types;
    const type = objects.typeOf(value);
    return (
      type === integer || type === text || type === float || type === boolean || value === api.__Py_NoneStruct
    );
  }

  /** Memory may run out at any call, so the object is announced only once nothing else can fail. */
  private track(sequence: number): number {
    const { lent, slots, operations } = this;
    const { objects, api } = this.python;
    const isList = objects.typeOf(sequence) === objects.types.list;
    const length = objects.lengthOf(sequence);
    const mirror = checked(api._PyType_GenericAlloc(isList ? lent.list_mirror : lent.tuple_mirror, 0));
    this.give(mirror, slots.id, api._PyObject_GetAttr(lent.stream, lent.counter));
    const id = this.idOf(mirror);
    this.give(mirror, slots.code, api._PyFloat_FromDouble(referenceTo(id)));
    this.give(mirror, slots.heap, objects.hold(lent.heap));
    this.give(mirror, slots.live, objects.hold(sequence));
    if (isList) {
      this.give(mirror, slots.base, objects.hold(objects.types.list));
      this.give(mirror, slots.offset, objects.hold(lent.zero));
      this.give(mirror, slots.shadow, api._PyList_GetSlice(sequence, 0, length));
    }
    const address = checked(api._PyLong_FromVoidPtr(sequence));
    const count = checked(api._PyLong_FromLong(id + 1));
    checked(1 + api._PyDict_SetItem(lent.mirrors, address, mirror));
    api._PyObject_SetAttr(lent.stream, lent.counter, count);
    api._Py_DecRef(address);
    api._Py_DecRef(count);
    api._Py_DecRef(mirror);
    operations.create(objects.numberIn(isList ? lent.list_type : lent.tuple_type));
    operations.write(id, Key.Length, length);
    this.writeAll(id, sequence);
    return referenceTo(id);
  }

  /** Hands a reference over to an empty slot. */
  private give(mirror: number, slot: number, object: number): void {
    this.python.objects.setWord(mirror, slot, checked(object));
  }

  private numberAt(mirror: number, slot: number): number {
    const { objects } = this.python;
    return objects.numberIn(objects.word(mirror, slot));
  }

  private takeNumber(object: number): number {
    const number = this.python.objects.numberIn(checked(object));
    this.python.api._Py_DecRef(object);
    return number;
  }
}
