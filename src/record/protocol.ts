import type { Chunk, Outcome, Program } from "../trace/format.ts";

export interface Job {
  readonly program: Program;
  readonly memoryBytes: number;
  /** From this tick on, send each step before it runs. */
  readonly eagerFrom: number;
}

export type WorkerMessage =
  /** After starting, and again after each job that it survives. */
  | { readonly type: "ready" }
  | { readonly type: "chunk"; readonly chunk: Chunk }
  | { readonly type: "done"; readonly outcome: Outcome }
  | { readonly type: "died"; readonly reason: string };

export interface WorkerHandle {
  post(job: Job): void;
  terminate(): void;
  /** Whether the worker should keep its process from exiting, where that applies. */
  keepAlive?(needed: boolean): void;
}

export type Spawn = (onMessage: (message: WorkerMessage) => void) => WorkerHandle;
