import { checkpoint } from "./checkpoint.ts";
import { type Api, apiOf, type CreateEmscripten, type Emscripten, type Imports } from "./emscripten.ts";
import { HOME, makeFiles, nowhere, type Outside, PACKAGES } from "./files.ts";
import { Objects } from "./objects.ts";
import { confine } from "./system.ts";

export const PAGE_BYTES = 65_536;
/** Enough that most runs need no more. Pages cost nothing until they are used. */
const FIRST_MEMORY_BYTES = 64 << 20;

const ENVIRONMENT = {
  HOME,
  // Emscripten would take the browser's.
  LANG: "C.UTF-8",
  // So that a set of strings has the same order on every run.
  PYTHONHASHSEED: "0",
  PYTHONDONTWRITEBYTECODE: "1",
};

export interface Runtime {
  readonly create: CreateEmscripten;
  readonly wasm: Uint8Array<ArrayBuffer>;
  readonly library: Uint8Array;
  /** Python files that can be imported, by their paths. */
  readonly sources: Record<string, string>;
}

/** Takes the address of its arguments' addresses, and returns a new reference, or 0 once Python has raised. */
export type NativeFunction = (given: number) => number;

const METH_FASTCALL = 0x80;
const RAISED = Symbol("Python has raised");

/** For a `NativeFunction`, which then ends at once if the call that gave this has failed. */
export function checked(result: number): number {
  if (result === 0) throw RAISED;
  return result;
}

/** CPython with no bridge to JavaScript's objects: its whole state is its memory and its files. */
export class CPython {
  /** Each run puts its own here. */
  outside: Outside = nowhere();
  readonly module = {} as Emscripten;
  /** Once it has started. */
  objects!: Objects;
  api!: Api;

  /** With a snapshot, it goes on from there, and skips Python's start-up. */
  async start({ create, wasm, library, sources }: Runtime, snapshot?: Uint8Array): Promise<void> {
    const { module } = this;
    const compiled = await WebAssembly.compile(wasm);
    const wanted = WebAssembly.Module.imports(compiled).filter(({ kind }) => kind === "function");
    const files = Object.fromEntries([
      ["/lib/python314.zip", library],
      ...Object.entries(sources).map(([path, text]) => [`${PACKAGES}/${path}`, text]),
    ]);
    await new Promise((resolve, reject) => {
      const settings = {
        // The unused half of the script reads these as it loads.
        API: { runtimeEnv: {}, config: {} },
        thisProgram: "python",
        arguments: [],
        noFSInit: true,
        noInitialRun: snapshot !== undefined,
        noExitRuntime: true,
        instantiateWasm: (imports: { env: Imports }, done: (...loaded: object[]) => void) => {
          const names = wanted.map(({ name }) => name);
          confine(module, imports.env, names, () => this.outside);
          WebAssembly.instantiate(compiled, imports)
            .then((instance) => done(instance, compiled))
            .catch(reject);
        },
        preRun: [
          () => {
            Object.assign(module.ENV, ENVIRONMENT);
            makeFiles(module.FS, files, () => this.outside);
          },
        ],
      };
      create(Object.assign(module, settings)).then(resolve, reject);
    });
    [this.objects, this.api] = [new Objects(module), apiOf(module)];
    module.growMemory(FIRST_MEMORY_BYTES);
    if (snapshot) this.load(snapshot);
  }

  /** Memory never shrinks, so an interpreter that has grown cannot be as it was. */
  get hasGrown(): boolean {
    return this.module.HEAPU8.length > FIRST_MEMORY_BYTES;
  }

  /** The memory that is in use. */
  snapshot(): Uint8Array<ArrayBuffer> {
    return this.module.HEAPU8.slice(0, this.heapEnd);
  }

  /** Returns the function that undoes all that happens from now on. */
  checkpoint(): () => void {
    const memory = this.snapshot();
    const restoreFiles = checkpoint(this.module.FS);
    return () => {
      this.module.HEAPU8.fill(0, memory.length, this.heapEnd).set(memory);
      restoreFiles();
    };
  }

  /** Calls a module's function, which takes bytes and returns bytes. Python may be running already. */
  call(moduleName: string, name: string, argument: string | Uint8Array = ""): Uint8Array {
    const { module } = this;
    const bytes = typeof argument === "string" ? module.intArrayFromString(argument, true) : argument;
    const lock = module._PyGILState_Ensure();
    const owned: number[] = [];
    const own = (object: number) => {
      if (!object) throw new Error(this.takeError());
      owned.push(object);
      return object;
    };
    const names = [moduleName, name].map((text) => module.stringToNewUTF8(text)) as [number, number];
    const callable = own(
      module._PyObject_GetAttrString(own(module._PyImport_ImportModule(names[0])), names[1]),
    );
    const given = own(module._PyBytes_FromStringAndSize(0, bytes.length));
    module.HEAPU8.set(bytes, module._PyBytes_AsString(given) >>> 0);
    const result = own(module._PyObject_CallOneArg(callable, given));
    const start = module._PyBytes_AsString(result) >>> 0;
    const returned = module.HEAPU8.slice(start, start + module._PyBytes_Size(result));
    for (const object of owned) module._Py_DecRef(object);
    for (const address of names) module._free(address);
    module._PyGILState_Release(lock);
    return returned;
  }

  /** Gives a module functions of ours. They are not in a snapshot, so this comes after one is taken. */
  define(moduleName: string, functions: Record<string, NativeFunction>): void {
    const { module } = this;
    const lock = module._PyGILState_Ensure();
    const holder = module._PyImport_ImportModule(module.stringToNewUTF8(moduleName));
    for (const [text, native] of Object.entries(functions)) {
      const body = module.addFunction((_self, given) => {
        try {
          return native(given);
        } catch (error) {
          if (error === RAISED) return 0;
          throw error;
        }
      }, "iiii");
      const [name, definition] = [module.stringToNewUTF8(text), module._malloc(16)];
      module.HEAPU32.set([name, body, METH_FASTCALL, 0], definition >>> 2);
      module._PyObject_SetAttrString(holder, name, module._PyCFunction_NewEx(definition, 0, 0));
    }
    module._PyGILState_Release(lock);
  }

  /** A dict's value for a name, which the dict goes on owning. */
  lookUp(dict: number, name: string): number {
    const text = this.module.stringToNewUTF8(name);
    const value = this.module._PyDict_GetItemString(dict, text);
    this.module._free(text);
    return value;
  }

  /** A bare realm has no `TextDecoder`. */
  text(bytes: Uint8Array): string {
    return this.module.UTF8ArrayToString(bytes);
  }

  private get heapEnd(): number {
    return this.module.HEAPU32[this.module._emscripten_get_sbrk_ptr() >>> 2] as number;
  }

  private load(snapshot: Uint8Array): void {
    this.module.HEAPU8.set(snapshot);
    if (this.heapEnd !== snapshot.length) throw new Error("The snapshot is damaged.");
  }

  private takeError(): string {
    const { module } = this;
    const error = module._PyUnicode_AsUTF8(module._PyObject_Repr(module._PyErr_GetRaisedException()));
    return error ? this.text(module.HEAPU8.subarray(error >>> 0)) : "MemoryError";
  }
}
