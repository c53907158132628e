import type { Job, WorkerMessage } from "../../../engine/protocol.ts";
import type { Binary } from "../layout.ts";
import { jspi, withChainedStacks } from "./chained-stacks.ts";
import { Machine } from "./machine.ts";

/** The runner's side of the protocol. Returns the function that takes each job. */
export function serveJobs(
  post: (message: WorkerMessage, transfer: ArrayBuffer[]) => void,
): (job: Job) => Promise<void> {
  const kept: [Binary, WebAssembly.Module][] = [];
  post({ type: "ready" }, []);
  return async (job) => {
    try {
      const { slot, binary } = job.built as { slot: number; binary?: Binary };
      if (binary)
        kept[slot] = [binary, await WebAssembly.compile(jspi ? withChainedStacks(binary.wasm) : binary.wasm)];
      const [built, module] = kept[slot] as (typeof kept)[number];
      const machine = new Machine({ ...job, built }, module, (chunk) =>
        post({ type: "chunk", chunk }, [chunk.ops.buffer as ArrayBuffer]),
      );
      const startedAt = performance.now();
      const outcome = await machine.run();
      post({ type: "done", outcome, seconds: (performance.now() - startedAt) / 1000 }, []);
      post({ type: "ready" }, []);
    } catch (error) {
      post({ type: "died", reason: String(error) }, []);
    }
  };
}
