// The commonest cases of the commonest hooks. As Python they took most of a recording's time, since CPython in
// WebAssembly spends some 20 ns on a bytecode. Each gives any other case to its namesake in Python.
import type { CPython, NativeFunction } from "./cpython.ts";
import { type Lent, Mirrors } from "./mirrors.ts";
import type { Operations } from "./operations.ts";

/** Each takes the address of its arguments, and returns a new reference. */
class Shortcuts {
  readonly mirrors: Mirrors;
  private readonly general;

  constructor(
    private readonly python: CPython,
    private readonly operations: Operations,
    lent: Lent,
  ) {
    operations.list = lent("ops");
    this.mirrors = new Mirrors(python, operations, lent);
    this.general = {
      item: lent("item"),
      setItem: lent("set_item"),
      set: lent("set"),
      setInPlace: lent("set_in_place"),
    };
  }

  /** `container[key]`. */
  item(given: number): number {
    const { objects, api } = this.python;
    const container = objects.word(given, 0);
    const key = objects.word(given, 1);
    if (objects.typeOf(container) === objects.types.text) return api._PyObject_GetItem(container, key);
    const index = this.indexOf(container, key);
    const mirror = index < 0 ? 0 : this.mirrors.of(container);
    const first = mirror === 0 ? 0 : this.firstKey(container, mirror);
    if (index < 0 || first === undefined) return this.pass(this.general.item, given, 2);
    if (mirror !== 0) this.operations.read(this.mirrors.idOf(mirror), first + index);
    return objects.hold(objects.itemOf(container, index));
  }

  /** `container[key] = value`, with the value first. */
  setItem(given: number): number {
    const { mirrors } = this;
    const { objects, api } = this.python;
    const value = objects.word(given, 0);
    const list = objects.word(given, 1);
    const index =
      objects.typeOf(list) === objects.types.list ? this.indexOf(list, objects.word(given, 2)) : -1;
    const mirror = index < 0 ? 0 : mirrors.of(list);
    const first = mirror === 0 ? undefined : this.firstKey(list, mirror);
    if (first === undefined || !mirrors.isPlain(value)) return this.pass(this.general.setItem, given, 3);
    this.operations.write(mirrors.idOf(mirror), first + index, mirrors.encode(value));
    // The shadow is first, since letting go of the old item's last reference may run the program's `__del__`.
    api._PyList_SetItem(mirrors.shadowOf(mirror), index, objects.hold(value));
    api._PyList_SetItem(list, index, objects.hold(value));
    return api.__Py_NoneStruct;
  }

  /** A frame, a key and the value that its variable has been given. */
  set(given: number): number {
    const { objects } = this.python;
    const value = objects.word(given, 2);
    if (this.operations.isFull || !this.mirrors.isPlain(value)) return this.pass(this.general.set, given, 3);
    const code = this.mirrors.encode(value);
    this.operations.write(
      objects.numberIn(objects.word(given, 0)),
      objects.numberIn(objects.word(given, 1)),
      code,
    );
    return objects.hold(value);
  }

  setInPlace(given: number): number {
    const { objects } = this.python;
    const isInteger = objects.typeOf(objects.word(given, 2)) === objects.types.integer;
    return isInteger ? this.set(given) : this.pass(this.general.setInPlace, given, 3);
  }

  /** The code of a list or a tuple, or None if Python must make it. */
  encode(given: number): number {
    const { objects, api } = this.python;
    const value = objects.word(given, 0);
    if (!this.mirrors.isPlain(value)) return api.__Py_NoneStruct;
    return api._PyFloat_FromDouble(this.mirrors.encode(value));
  }

  /** An owner, and its values from key 0 on. False if Python must write them, which then needs no stack of ours. */
  writeAll(given: number): number {
    const { objects, api } = this.python;
    const values = objects.word(given, 1);
    if (!objects.isSequence(values) || !this.mirrors.holdsPlain(values)) return api.__Py_FalseStruct;
    this.mirrors.writeAll(objects.numberIn(objects.word(given, 0)), values);
    return api.__Py_TrueStruct;
  }

  /** −1 unless it is a list or a tuple that has an item there. */
  private indexOf(container: number, key: number): number {
    const { objects } = this.python;
    if (!objects.isSequence(container) || objects.typeOf(key) !== objects.types.integer) return -1;
    const length = objects.lengthOf(container);
    const number = objects.numberIn(key);
    const index = number < 0 ? number + length : number;
    return index >= 0 && index < length && !this.operations.isFull ? index : -1;
  }

  /** The trace's key for item 0. Nothing if the list has a length that its mirror has not heard of. */
  private firstKey(sequence: number, mirror: number): number | undefined {
    const { objects } = this.python;
    if (objects.typeOf(sequence) === objects.types.tuple) return 0;
    const isKnown = objects.lengthOf(this.mirrors.shadowOf(mirror)) === objects.lengthOf(sequence);
    return isKnown ? this.mirrors.offsetOf(mirror) : undefined;
  }

  private pass(hook: number, given: number, count: number): number {
    return this.python.api._PyObject_Vectorcall(hook, given, count, 0);
  }
}

/** The functions of `shortcuts.py`. `current` gives the operations of the run that is under way. */
export function shortcutsFor(python: CPython, current: () => Operations): Record<string, NativeFunction> {
  const { objects, api } = python;
  let shortcuts: Shortcuts;
  return {
    start(given) {
      const lent: Lent = (name) => python.lookUp(objects.word(given, 0), name);
      shortcuts = new Shortcuts(python, current(), lent);
      return api.__Py_NoneStruct;
    },
    forget() {
      shortcuts.mirrors.forget();
      return api.__Py_NoneStruct;
    },
    item: (given) => shortcuts.item(given),
    set_item: (given) => shortcuts.setItem(given),
    set: (given) => shortcuts.set(given),
    set_in_place: (given) => shortcuts.setInPlace(given),
    encode: (given) => shortcuts.encode(given),
    write_all: (given) => shortcuts.writeAll(given),
  };
}
