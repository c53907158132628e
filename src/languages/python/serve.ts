import { EPOCH } from "../../engine/fixed-world.ts";
import type { Job, WorkerMessage } from "../../engine/protocol.ts";
import { CPython, PAGE_BYTES, type Runtime } from "./cpython.ts";
import { Interpreter, install } from "./interpreter.ts";

/** `build.mjs` fills it in. */
declare const RECORDER_SOURCES: Record<string, string>;

/** Besides the protocol's messages, a worker that had no snapshot posts one, before any program has run. */
export type Post = (message: WorkerMessage | Uint8Array, transfer: ArrayBuffer[]) => void;

/** Refuses to grow past the current job's limit, which the program sees as a `MemoryError`. */
function capMemory(limit: () => number): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > limit()) throw new RangeError("memory limit");
    return grow.call(this, pages);
  };
}

async function started(runtime: Runtime, snapshot?: Uint8Array): Promise<CPython> {
  const python = new CPython();
  // Emscripten dates its files by this.
  Date.now = () => Math.floor((EPOCH + python.outside.world.elapsed()) / 1000);
  await python.start(runtime, snapshot);
  return python;
}

async function startPython(runtime: Runtime, snapshot: Uint8Array | undefined, post: Post): Promise<CPython> {
  const restored = snapshot && (await started(runtime, snapshot).catch(() => undefined));
  if (restored) return restored;
  const python = await started(runtime);
  install(python);
  const made = python.snapshot();
  post(made, [made.buffer]);
  return python;
}

/** The worker's side of the protocol. Resolves to the function that takes each job. */
export async function serveJobs(
  runtime: Omit<Runtime, "sources">,
  snapshot: Uint8Array | undefined,
  post: Post,
): Promise<(job: Job) => void> {
  const python = await startPython({ ...runtime, sources: RECORDER_SOURCES }, snapshot, post);
  const interpreter = new Interpreter(python);
  let memoryBytes = Number.POSITIVE_INFINITY;
  capMemory(() => memoryBytes);
  post({ type: "ready" }, []);
  return (job) => {
    memoryBytes = job.limits.memoryBytes;
    try {
      const outcome = interpreter.run(job, (chunk) =>
        post({ type: "chunk", chunk }, [chunk.ops.buffer as ArrayBuffer]),
      );
      post({ type: "done", outcome, seconds: interpreter.seconds }, []);
      // Ending gives the memory back, and keeps it from raising the next run's limit.
      if (python.hasGrown) return post({ type: "died", reason: "the interpreter has grown" }, []);
      post({ type: "ready" }, []);
      interpreter.tidy();
    } catch (error) {
      post({ type: "died", reason: String(error) }, []);
    }
  };
}
