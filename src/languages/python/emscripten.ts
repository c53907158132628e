// The parts that we use of Pyodide's build of CPython. Its loader, which joins Python to JavaScript, never runs.

/** A function of JavaScript's that the interpreter calls. `sig` gives its types. */
export type Import = ((...operands: never[]) => unknown) & { sig?: string };
export type Imports = Record<string, Import>;

type StreamOperation = (stream: unknown, heap: Int8Array, offset: number, length: number) => number;

export interface FileSystem {
  readonly streams: readonly ({ readonly path: string } | null)[];
  mkdirTree(path: string): void;
  chdir(path: string): void;
  unlink(path: string): void;
  writeFile(path: string, content: string | Uint8Array): void;
  open(path: string, mode: "r" | "w"): object;
  close(stream: object): void;
  dupStream(stream: object, descriptor: number): void;
  makedev(major: number, minor: number): number;
  registerDevice(device: number, operations: { read?: StreamOperation; write?: StreamOperation }): void;
  mkdev(path: string, device: number): void;
}

export interface Emscripten {
  /** The views are replaced whenever the memory grows. */
  readonly HEAPU8: Uint8Array;
  readonly HEAPU32: Uint32Array;
  readonly HEAPF64: Float64Array;
  readonly HEAPU64: BigUint64Array;
  readonly FS: FileSystem;
  readonly ENV: Record<string, string>;
  growMemory(bytes: number): void;
  intArrayFromString(text: string, withoutNull: true): number[];
  UTF8ArrayToString(bytes: Uint8Array): string;
  stringToNewUTF8(text: string): number;
  _malloc(bytes: number): number;
  _free(address: number): void;
  _emscripten_get_sbrk_ptr(): number;
  _PyGILState_Ensure(): number;
  _PyGILState_Release(state: number): void;
  _PyImport_ImportModule(name: number): number;
  _PyObject_GetAttrString(object: number, name: number): number;
  _PyObject_CallOneArg(callable: number, argument: number): number;
  _PyBytes_FromStringAndSize(start: number, length: number): number;
  _PyBytes_AsString(bytes: number): number;
  _PyBytes_Size(bytes: number): number;
  _PyErr_GetRaisedException(): number;
  _PyObject_Repr(object: number): number;
  _PyUnicode_AsUTF8(text: number): number;
  _Py_DecRef(object: number): void;
}

/** What `pyodide.asm.mjs` exports. It fills in the settings that it is given, which so become the module. */
export type CreateEmscripten = (settings: object) => Promise<Emscripten>;
