// Reads the files that a command's options name: a program, its input, its right output and a checker.
import { type Limits, roomFor } from "../engine/limits.ts";
import { type Code, type Comparing, rulesFor } from "../judge/trial.ts";
import { ENDINGS, languageOfFile } from "../languages/table.ts";
import { Refusal } from "../locale/messages.ts";
import { tidied } from "../locale/text-file.ts";
import { readText } from "../system/disk.ts";
import type { Program } from "../trace/format.ts";
import type { Expecting, SavedRun } from "../trace/saved.ts";
import { type Common, givenLimits, limitsOf } from "./options.ts";
import { mended, runQuietly } from "./recording.ts";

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
