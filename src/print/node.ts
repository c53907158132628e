import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { Engine } from "./engine.ts";
import { ENGINE_FILES } from "./engine-files.ts";

let engine: Promise<Engine> | undefined;

export function nodeEngine(): Promise<Engine> {
  engine ??= Engine.start((name) => readFile(createRequire(import.meta.url).resolve(ENGINE_FILES[name])));
  return engine;
}
