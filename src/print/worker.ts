import { expose } from "comlink";
import { bytesOf } from "../trace/bytes.ts";
import { type Document, type Printed, Typesetter } from "./engine.ts";
import type { EngineFile } from "./engine-files.ts";

/** The worker makes one document and is then ended, which is the only way to give its memory back. */
async function print(files: Record<EngineFile, Blob>, document: Document): Promise<Printed> {
  const engine = await Typesetter.start((name) => bytesOf(files[name]));
  return engine.print(document);
}

export type Print = typeof print;

expose(print);
