import { Worker } from "node:worker_threads";
import type { Spawn } from "./protocol.ts";

/** C++'s recursion, and Python's through C code, use the engine's stack. Node's default allows few calls. */
export const STACK_MB = 256;

/** `script` is a built `node-worker.ts`. */
export function nodeWorkers<J>(script: string | URL): Spawn<J> {
  return (onMessage) => {
    const worker = new Worker(script, {
      resourceLimits: { stackSizeMb: STACK_MB },
      execArgv: [],
      // What a dying interpreter prints is not the program's output.
      stdout: true,
      stderr: true,
    });
    worker.on("message", onMessage);
    worker.on("error", (error) => onMessage({ type: "died", reason: String(error) }));
    worker.on("exit", () => onMessage({ type: "died", reason: "the interpreter exited" }));
    return {
      post: (job) => worker.postMessage(job),
      terminate: () => void worker.terminate(),
      keepAlive: (needed) => (needed ? worker.ref() : worker.unref()),
    };
  };
}
