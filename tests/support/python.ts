import { readFileSync } from "node:fs";
import create from "pyodide/pyodide.asm.mjs";
import { RECORDER_SOURCES } from "../../src/languages/python/build.mjs";
import { CPython } from "../../src/languages/python/cpython.ts";
import { install } from "../../src/languages/python/interpreter.ts";

/** An interpreter on this thread, with the recorder and any further modules. */
export async function pythonHere(modules = {}) {
  const python = new CPython();
  await python.start({
    create,
    wasm: readFileSync("node_modules/pyodide/pyodide.asm.wasm"),
    library: readFileSync("node_modules/pyodide/python_stdlib.zip"),
    sources: { ...RECORDER_SOURCES, ...modules },
  });
  install(python);
  return python;
}
