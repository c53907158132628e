import { Pool } from "../../engine/pool.ts";
import type { Spawn } from "../../engine/protocol.ts";
import type { Built, Unit } from "./compile/build.ts";

export interface CompileOptions {
  readonly seconds: number;
  readonly signal?: AbortSignal | undefined;
}

export type Compile = (unit: Unit, options: CompileOptions) => Promise<Built | "tooSlow">;

/** Compiles off this thread, and stops the compiler from outside if it takes too long. */
export class Compiler {
  private readonly pool: Pool<Unit>;

  constructor(spawn: Spawn<Unit>) {
    this.pool = new Pool(spawn);
  }

  readonly compile: Compile = async (unit, { seconds, signal }) => {
    const engine = await this.pool.acquire(signal);
    let tidy = () => {};
    return new Promise<Built | "tooSlow">((resolve, reject) => {
      const stopping = (settle: () => void) => () => {
        engine.terminate();
        settle();
      };
      const timer = setTimeout(
        stopping(() => resolve("tooSlow")),
        seconds * 1000,
      );
      const abort = stopping(() => reject(signal?.reason));
      signal?.addEventListener("abort", abort);
      tidy = () => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", abort);
      };
      engine.start(unit, (message) => {
        if (message.type === "built") this.pool.release(engine);
        resolve(message.type === "built" ? message.built : "crashed");
      });
    }).finally(() => tidy());
  };
}
