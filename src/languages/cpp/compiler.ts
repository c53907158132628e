import type { Preparing } from "../../engine/engine.ts";
import { Pool } from "../../engine/pool.ts";
import type { Spawn } from "../../engine/protocol.ts";
import type { Built, Unit } from "./compile/build.ts";

export type Compiled = Built | "tooSlow";
export type Compile = (unit: Unit, how: Preparing) => Promise<Compiled>;

/** Compiles off this thread, and stops the compiler from outside if it takes too long. */
export function compilerIn(spawn: Spawn<Unit>, kept = 1): Compile {
  const pool = new Pool(spawn, kept);
  return async (unit, { limits, signal, onWait }) => {
    if (!pool.isWarm) onWait?.("settingUp");
    const worker = await pool.acquire(signal);
    onWait?.("preparing");
    let tidy = () => {};
    return new Promise<Compiled>((resolve, reject) => {
      const stopping = (settle: () => void) => () => {
        worker.terminate();
        settle();
      };
      const timer = setTimeout(
        stopping(() => resolve("tooSlow")),
        limits.compileSeconds * 1000,
      );
      const abort = stopping(() => reject(signal?.reason));
      signal?.addEventListener("abort", abort);
      tidy = () => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", abort);
      };
      worker.start(unit, (message) => {
        if (message.type === "built") pool.release(worker);
        resolve(message.type === "built" ? (message.built as Built) : "crashed");
      });
    }).finally(() => tidy());
  };
}
