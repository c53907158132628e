import { MalformedTrace, TraceBuilder } from "../trace/builder.ts";
import type { Chunk, Outcome, Program } from "../trace/format.ts";
import { type PackedChunk, packChunk } from "../trace/saved-file.ts";
import { limitReached } from "./limits.ts";
import type { Pool, PooledWorker } from "./pool.ts";
import type { Job, WorkerMessage } from "./protocol.ts";

/** One execution of a program, which ends by itself, at a limit on its size, or when stopped. */
export class Attempt {
  readonly builder: TraceBuilder;
  readonly chunks: PackedChunk[] = [];
  outcome: Outcome | undefined;
  /** The interpreter died, so the steps that it had not yet sent are lost. */
  died = false;
  /** When the latest step arrived, and when the one before `eagerFrom` did. */
  steppedAt = performance.now();
  caughtUpAt: number | undefined;
  hasRead = false;
  /** The program's own time, once it has ended. */
  seconds = 0;
  /** What has come since the limit on steps. It is added, as a fold, only if the program ends. */
  private pastLimit: Chunk[] | undefined;
  private heldBytes = 0;

  constructor(
    private readonly worker: PooledWorker,
    private readonly pool: Pool,
    program: Program,
    private readonly options: Omit<Job, "program"> & { keepChunks: boolean },
    private readonly onChange: () => void,
  ) {
    const { limits, eagerFrom, built, foldsRest } = options;
    this.builder = new TraceBuilder(program, limits);
    worker.start({ program, eagerFrom, built, limits, foldsRest }, (message) => {
      if (this.outcome) return;
      this.receive(message);
      this.onChange();
    });
  }

  /** Whether it is running with no steps to send. */
  get isFolded(): boolean {
    return (
      this.pastLimit !== undefined ||
      this.builder.fold !== undefined ||
      this.builder.trace.program.isUnrecorded === true
    );
  }

  stop(outcome: Outcome): void {
    if (this.outcome) return;
    const isSlow = outcome.status === "limit" && outcome.kind === "time";
    this.outcome = this.pastLimit && isSlow ? limitReached("steps", this.options.limits) : outcome;
    this.worker.terminate();
  }

  private receive(message: WorkerMessage): void {
    const { limits } = this.options;
    if (message.type === "chunk") this.add(message.chunk);
    else if (message.type === "died") {
      this.died = !this.isFolded;
      const limit = limitBehind(message.reason);
      const exit = { status: "error", kind: "InterpreterExit", message: message.reason, line: null } as const;
      this.stop(limit ? limitReached(limit, limits) : exit);
    } else if (message.type === "done") {
      const { outcome } = message;
      const limit = outcome.status === "error" && limitBehind(`${outcome.kind}: ${outcome.message}`);
      if (limit) this.stop(limitReached(limit, limits));
      else {
        this.foldRest();
        this.seconds = message.seconds;
        if (this.outcome) return;
        this.outcome = outcome;
        this.pool.release(this.worker);
      }
    }
  }

  private foldRest(): void {
    const chunks = this.pastLimit;
    this.pastLimit = undefined;
    if (chunks)
      for (const chunk of [{ ops: this.builder.passLimit() }, ...chunks]) if (!this.outcome) this.add(chunk);
  }

  private add(chunk: Chunk): void {
    this.hasRead ||= chunk.hasRead === true;
    if (this.pastLimit) {
      this.pastLimit.push(chunk);
      this.heldBytes += chunk.ops.byteLength;
      if (this.heldBytes > this.options.limits.traceBytes)
        this.stop(limitReached("steps", this.options.limits));
      return;
    }
    const { builder, options } = this;
    const { ticks } = builder;
    try {
      builder.add(chunk);
    } catch (error) {
      if (!(error instanceof MalformedTrace)) throw error;
      this.stop({ status: "error", kind: "InterpreterExit", message: error.message, line: null });
      return;
    }
    if (builder.exceeded === "steps" && options.foldsRest && builder.trace.stepCount > 0)
      this.pastLimit = [{ ops: builder.rest, stderr: chunk.stderr }];
    const added = this.pastLimit
      ? { ...chunk, stderr: "", ops: chunk.ops.subarray(0, chunk.ops.length - builder.rest.length) }
      : chunk;
    if (options.keepChunks) this.chunks.push(packChunk(added));
    if (builder.ticks > ticks) this.steppedAt = performance.now();
    if (builder.ticks >= options.eagerFrom) this.caughtUpAt ??= this.steppedAt;
    if (builder.exceeded && !this.pastLimit) this.stop(limitReached(builder.exceeded, options.limits));
  }
}

/** Some errors are the engine running out, which is no fault of the program. */
function limitBehind(error: string): "depth" | "memory" | undefined {
  // CPython's parser has the same bound everywhere.
  if (error.startsWith("MemoryError: Parser stack overflowed")) return undefined;
  if (/^RecursionError: Stack overflow|Maximum call stack|too much recursion/.test(error)) return "depth";
  return /^(Error: )?MemoryError/.test(error) ? "memory" : undefined;
}
