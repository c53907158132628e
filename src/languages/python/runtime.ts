/** Python's files, by the name that a site gives each, and where each comes from. */
export const RUNTIME_FILES = {
  "pyodide.asm.wasm": "pyodide/pyodide.asm.wasm",
  "python_stdlib.zip": "pyodide/python_stdlib.zip",
  "pyodide.asm.mjs": "pyodide/pyodide.asm.mjs",
} as const;

export type RuntimeFile = keyof typeof RUNTIME_FILES;
