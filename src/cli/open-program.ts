import { basename, extname } from "node:path";
import { Pictures } from "../auto-pictures/pictures.ts";
import { type Limits, roomFor } from "../engine/limits.ts";
import { type Code, type Comparing, rulesFor } from "../judge/trial.ts";
import { ENDINGS, FACTS, languageOfFile } from "../languages/table.ts";
import { Refusal } from "../locale/messages.ts";
import { tidied } from "../locale/text-file.ts";
import { Run } from "../run/run.ts";
import { readBytes, readText, writeWhole } from "../system/disk.ts";
import type { Program } from "../trace/format.ts";
import { type Expecting, type SavedRun, UnreadableRun } from "../trace/saved.ts";
import { openSavedRun, saveRun } from "../trace/saved-file.ts";
import { type Common, givenLimits, limitsOf } from "./options.ts";
import { isPage, mended, recordWithProgress, runQuietly, writePage } from "./recording.ts";

export interface ProgramOptions extends Common {
  readonly call?: string;
  readonly stdin?: string;
  readonly expect?: string;
  readonly tolerance?: number;
  readonly ignoreCase?: boolean;
  readonly checker?: string;
  readonly step?: number;
  readonly from?: Program["from"];
  readonly keepGoing?: boolean;
  /** Where to save the run. */
  readonly output?: string;
}

/** `saved` gives it as a `.gaam` file, if an output was asked for. */
type OpenedTrace = SavedRun & { saved: (expecting?: Expecting) => Uint8Array };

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

export async function readCode(path: string, options: ProgramOptions): Promise<Code> {
  const language = languageOfFile(path);
  if (!language) throw new Refusal("cli.program", { path, endings: ENDINGS });
  return mended({ language, source: await readText(path, limitsOf(options).sourceBytes) }, options);
}

export async function readComparing(options: ProgramOptions): Promise<Comparing> {
  const { tolerance, ignoreCase, checker } = options;
  return {
    tolerance,
    ignoreCase,
    checker: checker === undefined ? undefined : await readCode(checker, options),
  };
}

/** What a run's output is compared with, and how. A saved run has its own, unless others are given. */
export async function expectingOf(
  { trace, ...saved }: SavedRun,
  given: string | undefined,
  options: ProgramOptions,
): Promise<Expecting> {
  const [expected, comparing] = [given ?? saved.expected, await readComparing(options)];
  const asked = Object.entries(comparing).find(([, value]) => value !== undefined)?.[0];
  if (!asked) return { expected, rules: given === undefined ? saved.rules : undefined };
  if (expected === undefined) throw new Refusal("cli.needsExpect", { name: `--${asked.replace("C", "-c")}` });
  return { expected, rules: await rulesFor(runQuietly, comparing, trace, expected) };
}

export async function readProgram(path: string, options: ProgramOptions): Promise<Program> {
  const [code, limits] = [await readCode(path, options), limitsOf(options)];
  const stdin =
    options.stdin === undefined
      ? undefined
      : await readText(options.stdin, limits.stdinBytes, options.stdin === "-" ? process.stdin : undefined);
  const { call, from, keepGoing: keepsGoing } = options;
  return tidied({ ...code, call, stdin, from, keepsGoing });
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
  return { trace, saved: (expecting) => saveRun(program, chunks, outcome, expecting) };
}

function openTrace(path: string, options: ProgramOptions, expected?: string): Promise<OpenedTrace> {
  if (extname(path).toLowerCase() === ".gaam") return openSaved(path, options);
  if (!languageOfFile(path)) throw new Refusal("cli.fileKind", { path, endings: ENDINGS });
  return recordFile(path, options, expected);
}

export async function openProgram(path: string, options: ProgramOptions): Promise<Run> {
  const { output, step, lang } = options;
  const given = await readExpected(options);
  const { saved, ...opened } = await openTrace(path, options, given);
  const run = new Run(opened.trace, options.tellIn ?? lang, {
    ...(await expectingOf(opened, given, options)),
    Pictures,
  });
  if (output && isPage(output)) await writePage(output, run, saved(), { title: basename(path), step });
  else if (output) await writeWhole(output, saved(run));
  return run;
}
