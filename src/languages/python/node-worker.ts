// Runs in a realm that has only the language itself, so it is built as one classic script. See `../confined/`.
import create from "pyodide/pyodide.asm.mjs";
import type { Guest } from "../../engine/confined/realm.ts";
import type { Job } from "../../engine/protocol.ts";
import { serveJobs } from "./serve.ts";

export interface PythonFiles {
  readonly wasm: Uint8Array;
  readonly library: Uint8Array;
  readonly snapshot: Uint8Array | undefined;
}

/** What the interpreter keeps is copied, so that it holds no object of the realm outside. */
export const start: Guest<PythonFiles, Job> = ({ wasm, library, snapshot }, post) =>
  serveJobs({ create, wasm: new Uint8Array(wasm), library: new Uint8Array(library) }, snapshot, post);
