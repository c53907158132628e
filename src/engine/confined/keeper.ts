// The main thread of a confined process. It runs no program, so it is always free to see its parent go.
import { Worker } from "node:worker_threads";
import { STACK_MB } from "../node-workers.ts";
import type { WorkerMessage } from "../protocol.ts";
import type { Guested } from "./realm.ts";

export interface Orders {
  /** `realm.ts`, built. */
  readonly realm: string;
  /** The thread's own flags, which leave it no right to start another. */
  readonly flags: string[];
  readonly guested: Guested;
}

// Exiting would wait for the thread, which may be deep in one long operation.
const end = () => process.kill(process.pid, "SIGKILL");
const tell = (message: unknown) => process.send?.(message, undefined, {}, (error) => error && end());
const died = (reason: string) => tell({ type: "died", reason } satisfies WorkerMessage);

process.on("disconnect", end);
process.once("message", ({ realm, flags, guested }: Orders) => {
  const thread = new Worker(realm, {
    eval: true,
    execArgv: flags,
    workerData: guested,
    resourceLimits: { stackSizeMb: STACK_MB },
  });
  thread.on("message", tell);
  thread.on("error", (error) => died(String(error)));
  thread.on("exit", () => died("the interpreter exited"));
  process.on("message", (job) => thread.postMessage(job));
});
