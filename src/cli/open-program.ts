import { basename, extname } from "node:path";
import { Pictures } from "../auto-pictures/pictures.ts";
import type { Language } from "../languages/table.ts";
import { ENDINGS, FACTS, languageOfFile } from "../languages/table.ts";
import { Refusal } from "../locale/messages.ts";
import { Run } from "../run/run.ts";
import { readBytes, readText, writeWhole } from "../system/disk.ts";
import { UnreadableRun } from "../trace/saved.ts";
import { openSavedRun, saveRun } from "../trace/saved-file.ts";
import type { Trace } from "../trace/trace.ts";
import { type Common, limitsOf } from "./options.ts";
import { isPage, mended, recordWithProgress, writePage } from "./recording.ts";

export interface ProgramOptions extends Common {
  readonly call?: string;
  readonly stdin?: string;
  readonly expect?: string;
  readonly step?: number;
  /** Where to save the run. */
  readonly output?: string;
}

/** `saved` gives it as a `.gaam` file, if an output was asked for. */
type OpenedTrace = { trace: Trace; expected?: string | undefined; saved: (expected?: string) => Uint8Array };

async function openSaved(path: string, options: ProgramOptions): Promise<OpenedTrace> {
  const misplaced = (["call", "stdin", "output"] as const).find(
    (name) => options[name] !== undefined && !(name === "output" && isPage(options.output ?? "")),
  );
  if (misplaced) throw new Refusal("cli.savedOnly", { name: `--${misplaced}`, path });
  const { traceBytes } = limitsOf(options);
  try {
    const bytes = await readBytes(path, traceBytes);
    return { ...openSavedRun(bytes, traceBytes), saved: () => bytes };
  } catch (error) {
    throw error instanceof UnreadableRun ? new Refusal(`saved.${error.reason}`, { path }) : error;
  }
}

async function recordFile(path: string, language: Language, options: ProgramOptions): Promise<OpenedTrace> {
  const { call, output, lang } = options;
  if (output !== undefined && extname(output) !== ".gaam" && !isPage(output))
    throw new Refusal("cli.output", { path: output });
  const limits = limitsOf(options);
  const source = await readText(path, limits.sourceBytes);
  const stdin =
    options.stdin === undefined
      ? undefined
      : await readText(options.stdin, limits.stdinBytes, options.stdin === "-" ? process.stdin : undefined);
  const program = mended({ language, source, call, stdin }, options);
  const { trace, chunks } = await recordWithProgress(program, { limits, keepChunks: !!output }, lang);
  const { outcome } = trace;
  if (outcome.status === "error" && outcome.kind === "BadCall")
    throw new Refusal("cli.call", { reason: outcome.message, language: FACTS[language].name });
  return { trace, saved: (expected) => saveRun(program, chunks, outcome, expected) };
}

function openTrace(path: string, options: ProgramOptions): Promise<OpenedTrace> {
  if (extname(path).toLowerCase() === ".gaam") return openSaved(path, options);
  const language = languageOfFile(path);
  if (!language) throw new Refusal("cli.fileKind", { path, endings: ENDINGS });
  return recordFile(path, language, options);
}

export async function openProgram(path: string, options: ProgramOptions): Promise<Run> {
  const { output, step, lang, expect } = options;
  const given = expect === undefined ? undefined : await readText(expect, limitsOf(options).stdinBytes);
  const { trace, saved, expected } = await openTrace(path, options);
  const run = new Run(trace, options.tellIn ?? lang, { expected: given ?? expected, Pictures });
  if (output && isPage(output)) await writePage(output, run, saved(), { title: basename(path), step });
  else if (output) await writeWhole(output, saved(run.expected));
  return run;
}
