import type { Job, WorkerMessage } from "../../../engine/protocol.ts";
import type { Binary } from "../layout.ts";
import { Machine } from "./machine.ts";

/** The runner's side of the protocol. Returns the function that takes each job. */
export function serveJobs(
  post: (message: WorkerMessage, transfer: ArrayBuffer[]) => void,
): (job: Job) => Promise<void> {
  post({ type: "ready" }, []);
  return async (job) => {
    try {
      const module = await WebAssembly.compile((job.built as Binary).wasm);
      const machine = new Machine(job, module, (chunk) =>
        post({ type: "chunk", chunk }, [chunk.ops.buffer as ArrayBuffer]),
      );
      post({ type: "done", outcome: machine.run() }, []);
      post({ type: "ready" }, []);
    } catch (error) {
      post({ type: "died", reason: String(error) }, []);
    }
  };
}
