import type { Bundle } from "../download.ts";
import type { Spawn } from "../protocol.ts";
import type { RuntimeFile } from "./runtime.ts";

/** The runtime must be loaded before a worker is spawned. */
export function browserWorkers(runtime: Bundle<RuntimeFile>): Spawn {
  return (onMessage) => {
    const worker = new Worker(runtime.workerUrl, { type: "module" });
    worker.addEventListener("message", (event) => onMessage(event.data));
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      onMessage({ type: "died", reason: event.message ?? "the worker did not load" });
    });
    worker.postMessage(runtime.files);
    return { post: (job) => worker.postMessage(job), terminate: () => worker.terminate() };
  };
}
