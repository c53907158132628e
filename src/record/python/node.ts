import { Worker } from "node:worker_threads";
import type { Spawn } from "../protocol.ts";

/** Recursion through C code uses the engine's stack, and Node's default allows only a few hundred calls. */
const STACK_MB = 256;

/** `script` is the built `node-worker.ts`. */
export function nodeWorkers(script: string | URL): Spawn {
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
