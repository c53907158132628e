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

/** The part of CPython's C API that each step of a run uses. */
export interface Api {
  /** These three are never freed, so their references are not counted. */
  readonly __Py_NoneStruct: number;
  readonly __Py_TrueStruct: number;
  readonly __Py_FalseStruct: number;
  _PyObject_Vectorcall(callable: number, given: number, count: number, names: number): number;
  _PyObject_GetAttr(object: number, name: number): number;
  _PyObject_SetAttr(object: number, name: number, value: number): number;
  _PyObject_GetItem(object: number, key: number): number;
  _PyType_GenericAlloc(type: number, items: number): number;
  _PyDict_GetItemWithError(dict: number, key: number): number;
  _PyDict_SetItem(dict: number, key: number, value: number): number;
  _PyList_GetSlice(list: number, from: number, to: number): number;
  _PyList_SetItem(list: number, index: number, value: number): number;
  _PyList_Clear(list: number): number;
  _PyLong_FromLong(value: number): number;
  _PyLong_FromVoidPtr(address: number): number;
  _PyFloat_FromDouble(value: number): number;
  _PyObject_CallOneArg(callable: number, argument: number): number;
  _Py_DecRef(object: number): void;
}

export interface Emscripten extends Api {
  /** The views are replaced whenever the memory grows. */
  readonly HEAPU8: Uint8Array;
  readonly HEAPU32: Uint32Array;
  readonly HEAPF64: Float64Array;
  readonly HEAPU64: BigUint64Array;
  readonly FS: FileSystem;
  readonly ENV: Record<string, string>;
  readonly _PyList_Type: number;
  readonly _PyTuple_Type: number;
  readonly _PyLong_Type: number;
  readonly _PyFloat_Type: number;
  readonly _PyBool_Type: number;
  readonly _PyUnicode_Type: number;
  addFunction(callback: (...operands: number[]) => number, signature: string): number;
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
  _PyBytes_FromStringAndSize(start: number, length: number): number;
  _PyBytes_AsString(bytes: number): number;
  _PyBytes_Size(bytes: number): number;
  _PyErr_GetRaisedException(): number;
  _PyObject_Repr(object: number): number;
  _PyUnicode_AsUTF8(text: number): number;
  _PyCFunction_NewEx(definition: number, self: number, module: number): number;
  _PyObject_SetAttrString(object: number, name: number, value: number): number;
  _PyDict_GetItemString(dict: number, name: number): number;
}

/** What `pyodide.asm.mjs` exports. It fills in the settings that it is given, which so become the module. */
export type CreateEmscripten = (settings: object) => Promise<Emscripten>;

/** The module has thousands of members, which makes each of them slow to find. */
export const apiOf = (module: Emscripten): Api => ({
  __Py_NoneStruct: module.__Py_NoneStruct,
  __Py_TrueStruct: module.__Py_TrueStruct,
  __Py_FalseStruct: module.__Py_FalseStruct,
  _PyObject_Vectorcall: module._PyObject_Vectorcall,
  _PyObject_GetAttr: module._PyObject_GetAttr,
  _PyObject_SetAttr: module._PyObject_SetAttr,
  _PyObject_GetItem: module._PyObject_GetItem,
  _PyType_GenericAlloc: module._PyType_GenericAlloc,
  _PyDict_GetItemWithError: module._PyDict_GetItemWithError,
  _PyDict_SetItem: module._PyDict_SetItem,
  _PyList_GetSlice: module._PyList_GetSlice,
  _PyList_SetItem: module._PyList_SetItem,
  _PyList_Clear: module._PyList_Clear,
  _PyLong_FromLong: module._PyLong_FromLong,
  _PyLong_FromVoidPtr: module._PyLong_FromVoidPtr,
  _PyFloat_FromDouble: module._PyFloat_FromDouble,
  _PyObject_CallOneArg: module._PyObject_CallOneArg,
  _Py_DecRef: module._Py_DecRef,
});
