import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { Typesetter } from "./engine.ts";
import { ENGINE_FILES } from "./engine-files.ts";

let engine: Promise<Typesetter> | undefined;

export function nodeEngine(): Promise<Typesetter> {
  engine ??= Typesetter.start((name) => readFile(createRequire(import.meta.url).resolve(ENGINE_FILES[name])));
  return engine;
}
