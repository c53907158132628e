// The engines under Node.
import type { Engine } from "../engine/engine.ts";
import { type Recording, type RecordOptions, recordWith } from "../engine/recorder.ts";
import type { Program } from "../trace/format.ts";

/** A program of any language is confined, and starts clean. */
export async function recordProgram(program: Program, options?: RecordOptions): Promise<Recording> {
  const { engine }: { engine: Engine } = await import(`./${program.language}/on-node.ts`);
  return recordWith(engine, program, options);
}
