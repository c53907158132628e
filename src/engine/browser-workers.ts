import { CODE_NOT_DOWNLOADED } from "./downloads/download.ts";
import type { Spawn } from "./protocol.ts";

/** `first` is the first message that each worker gets, if it needs files to start with. */
export function browserWorkers<J>(script: URL, first?: unknown): Spawn<J> {
  return (onMessage) => {
    const worker = new Worker(script, { type: "module" });
    worker.addEventListener("message", (event) => onMessage(event.data));
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      // An error with no message is that of a script that did not arrive.
      onMessage({ type: "died", reason: event.message || CODE_NOT_DOWNLOADED });
    });
    if (first) worker.postMessage(first);
    return { post: (job) => worker.postMessage(job), terminate: () => worker.terminate() };
  };
}
