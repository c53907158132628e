import type { Job, WorkerMessage } from "../../../engine/protocol.ts";
import type { Chunk } from "../../../trace/format.ts";
import type { Binary } from "../layout.ts";
import { jspi, withChainedStacks } from "./chained-stacks.ts";
import { Machine } from "./machine.ts";
import { ReusedMemory } from "./reused-memory.ts";

interface Loaded {
  readonly binary: Binary;
  readonly wasm: Uint8Array<ArrayBuffer>;
  readonly module: WebAssembly.Module;
  /** Whether its latest run was so brief that the next is likely to be. */
  wasBrief: boolean;
  reused?: ReusedMemory;
}

const BRIEF = { seconds: 0.05, input: 10_000 };

async function load(binary: Binary): Promise<Loaded> {
  const wasm = jspi ? withChainedStacks(binary.wasm) : binary.wasm;
  return { binary, wasm, module: await WebAssembly.compile(wasm), wasBrief: false };
}

async function timed(machine: Machine): Promise<Extract<WorkerMessage, { type: "done" }>> {
  const startedAt = performance.now();
  const outcome = await machine.run();
  return { type: "done", outcome, seconds: (performance.now() - startedAt) / 1000 };
}

async function run(job: Job, loaded: Loaded, send: (chunk: Chunk) => void): ReturnType<typeof timed> {
  const { isUnrecorded, isChecked = false, stdin = "" } = job.program;
  if (isUnrecorded && loaded.wasBrief && stdin.length < BRIEF.input) {
    loaded.reused ??= new ReusedMemory(loaded.wasm, isChecked);
    const chunks: Chunk[] = [];
    const done = await timed(new Machine(job, loaded.reused, (chunk) => chunks.push(chunk)));
    if (done.outcome.status === "finished") {
      chunks.forEach(send);
      return done;
    }
  }
  return timed(new Machine(job, loaded.module, send));
}

/** The runner's side of the protocol. Returns the function that takes each job. */
export function serveJobs(
  post: (message: WorkerMessage, transfer: ArrayBuffer[]) => void,
): (job: Job) => Promise<void> {
  const kept: Loaded[] = [];
  post({ type: "ready" }, []);
  return async (job) => {
    try {
      const { slot, binary } = job.built as { slot: number; binary?: Binary };
      if (binary) kept[slot] = await load(binary);
      const loaded = kept[slot] as Loaded;
      const done = await run({ ...job, built: loaded.binary }, loaded, (chunk) =>
        post({ type: "chunk", chunk }, [chunk.ops.buffer as ArrayBuffer]),
      );
      loaded.wasBrief = done.seconds < BRIEF.seconds;
      post(done, []);
      post({ type: "ready" }, []);
    } catch (error) {
      post({ type: "died", reason: String(error) }, []);
    }
  };
}
