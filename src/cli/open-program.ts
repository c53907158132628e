import { basename, extname } from "node:path";
import { Pictures } from "../auto-pictures/pictures.ts";
import { type Limits, roomFor } from "../engine/limits.ts";
import { ENDINGS, FACTS, languageOfFile } from "../languages/table.ts";
import { Refusal } from "../locale/messages.ts";
import { Run } from "../run/run.ts";
import { readBytes, readText, writeWhole } from "../system/disk.ts";
import type { Program } from "../trace/format.ts";
import { UnreadableRun } from "../trace/saved.ts";
import { openSavedRun, saveRun } from "../trace/saved-file.ts";
import type { Trace } from "../trace/trace.ts";
import { type Common, givenLimits, limitsOf } from "./options.ts";
import { isPage, mended, recordWithProgress, writePage } from "./recording.ts";

export interface ProgramOptions extends Common {
  readonly call?: string;
  readonly stdin?: string;
  readonly expect?: string;
  readonly step?: number;
  readonly from?: Program["from"];
  readonly keepGoing?: boolean;
  /** Where to save the run. */
  readonly output?: string;
}

/** `saved` gives it as a `.gaam` file, if an output was asked for. */
type OpenedTrace = { trace: Trace; expected?: string | undefined; saved: (expected?: string) => Uint8Array };

async function openSaved(path: string, options: ProgramOptions): Promise<OpenedTrace> {
  const misplaced = (["call", "stdin", "from", "keepGoing", "output"] as const).find(
    (name) => options[name] !== undefined && !(name === "output" && isPage(options.output ?? "")),
  );
  if (misplaced) throw new Refusal("cli.savedOnly", { name: `--${misplaced.replace("G", "-g")}`, path });
  const { traceBytes } = limitsOf(options);
  try {
    const bytes = await readBytes(path, traceBytes);
    return { ...openSavedRun(bytes, traceBytes), saved: () => bytes };
  } catch (error) {
    throw error instanceof UnreadableRun ? new Refusal(`saved.${error.reason}`, { path }) : error;
  }
}

export async function readProgram(path: string, options: ProgramOptions): Promise<Program> {
  const language = languageOfFile(path);
  if (!language) throw new Refusal("cli.program", { path, endings: ENDINGS });
  const limits = limitsOf(options);
  const source = await readText(path, limits.sourceBytes);
  const stdin =
    options.stdin === undefined
      ? undefined
      : await readText(options.stdin, limits.stdinBytes, options.stdin === "-" ? process.stdin : undefined);
  const { call, from, keepGoing: keepsGoing } = options;
  return mended({ language, source, call, stdin, from, keepsGoing }, options);
}

export const readExpected = async (options: ProgramOptions): Promise<string | undefined> =>
  options.expect === undefined ? undefined : readText(options.expect, limitsOf(options).stdinBytes);

export const limitsForOutput = (options: object, expected: string | undefined): Partial<Limits> => ({
  outputBytes: roomFor(expected),
  ...givenLimits(options),
});

async function recordFile(path: string, options: ProgramOptions, expected?: string): Promise<OpenedTrace> {
  const { output, lang } = options;
  if (output !== undefined && extname(output) !== ".gaam" && !isPage(output))
    throw new Refusal("cli.output", { path: output });
  const program = await readProgram(path, options);
  const limits = limitsForOutput(options, expected);
  const { trace, chunks } = await recordWithProgress(program, { limits, keepChunks: !!output }, lang);
  const { outcome } = trace;
  if (outcome.status === "error" && outcome.kind === "BadCall")
    throw new Refusal("cli.call", { reason: outcome.message, language: FACTS[program.language].name });
  return { trace, saved: (expected) => saveRun(program, chunks, outcome, expected) };
}

function openTrace(path: string, options: ProgramOptions, expected?: string): Promise<OpenedTrace> {
  if (extname(path).toLowerCase() === ".gaam") return openSaved(path, options);
  if (!languageOfFile(path)) throw new Refusal("cli.fileKind", { path, endings: ENDINGS });
  return recordFile(path, options, expected);
}

export async function openProgram(path: string, options: ProgramOptions): Promise<Run> {
  const { output, step, lang } = options;
  const given = await readExpected(options);
  const { trace, saved, expected } = await openTrace(path, options, given);
  const run = new Run(trace, options.tellIn ?? lang, { expected: given ?? expected, Pictures });
  if (output && isPage(output)) await writePage(output, run, saved(), { title: basename(path), step });
  else if (output) await writeWhole(output, saved(run.expected));
  return run;
}
