import type { Chunk, Outcome, Program } from "../trace/format.ts";
import type { Limits } from "./limits.ts";

export interface Job {
  readonly program: Program;
  /** What its engine prepared from it. */
  readonly built: unknown;
  readonly limits: Limits;
  /** Whether what comes after the limit on steps is folded. Otherwise the run stops there. */
  readonly foldsRest: boolean;
  /** From this tick on, send each step before it runs. */
  readonly eagerFrom: number;
}

export type WorkerMessage =
  /** After starting, and again after each job that it survives. */
  | { readonly type: "ready" }
  | { readonly type: "chunk"; readonly chunk: Chunk }
  | { readonly type: "done"; readonly outcome: Outcome; readonly seconds: number }
  | { readonly type: "built"; readonly built: unknown }
  | { readonly type: "died"; readonly reason: string };

export interface WorkerHandle<J = Job> {
  post(job: J): void;
  terminate(): void;
  /** Whether the worker should keep its process from exiting, where that applies. */
  keepAlive?(needed: boolean): void;
}

export type Spawn<J = Job> = (onMessage: (message: WorkerMessage) => void) => WorkerHandle<J>;
