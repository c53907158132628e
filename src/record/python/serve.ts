import type { loadPyodide, PyodideAPI, PyodideConfig } from "pyodide";
import type { Job, WorkerMessage } from "../protocol.ts";
import { ENVIRONMENT, Interpreter, install } from "./interpreter.ts";
import { recorderSources } from "./sources.ts";

const PAGE_BYTES = 65_536;

/** Refuses to grow past the current job's limit, which the program sees as a `MemoryError`. */
function capMemory(limit: () => number): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > limit()) throw new RangeError("memory limit");
    return grow.call(this, pages);
  };
}

/**
 * Starts from a snapshot of an interpreter's memory, which skips Python's start-up and our imports.
 * With none, or one that will not load, it starts afresh and gives `keep` a new one, before any program has run.
 */
export async function startPython(
  load: typeof loadPyodide,
  config: PyodideConfig,
  snapshot: Uint8Array | undefined,
  keep: (snapshot: Uint8Array) => unknown,
): Promise<PyodideAPI> {
  const loadWith = (more: PyodideConfig) => load({ ...config, env: { ...ENVIRONMENT }, ...more });
  const restored = snapshot && (await loadWith({ _loadSnapshot: snapshot }).catch(() => undefined));
  if (restored) return restored;
  const pyodide = await loadWith({ _makeSnapshot: true });
  install(pyodide, recorderSources);
  await keep(pyodide.makeMemorySnapshot());
  return pyodide;
}

/** The worker's side of the protocol. Returns the function that takes each job. */
export function serveJobs(
  pyodide: PyodideAPI,
  post: (message: WorkerMessage, transfer: ArrayBuffer[]) => void,
): (job: Job) => void {
  const interpreter = new Interpreter(pyodide);
  let memoryBytes = Number.POSITIVE_INFINITY;
  capMemory(() => memoryBytes);
  post({ type: "ready" }, []);
  return (job) => {
    memoryBytes = job.limits.memoryBytes;
    try {
      const outcome = interpreter.run(job, (chunk) =>
        post({ type: "chunk", chunk }, [chunk.ops.buffer as ArrayBuffer]),
      );
      post({ type: "done", outcome }, []);
      interpreter.tidy();
      post({ type: "ready" }, []);
    } catch (error) {
      post({ type: "died", reason: String(error) }, []);
    }
  };
}
