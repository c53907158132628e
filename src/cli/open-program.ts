import { basename, extname } from "node:path";
import { Pictures } from "../auto-pictures/pictures.ts";
import { ENDINGS, FACTS, languageOfFile } from "../languages/table.ts";
import { Refusal } from "../locale/messages.ts";
import { Run } from "../run/run.ts";
import { readBytes, writeWhole } from "../system/disk.ts";
import { type Expecting, type SavedRun, UnreadableRun } from "../trace/saved.ts";
import { openSavedRun, saveRun } from "../trace/saved-file.ts";
import { limitsOf } from "./options.ts";
import {
  expectingOf,
  limitsForOutput,
  type ProgramOptions,
  readExpected,
  readProgram,
} from "./read-program.ts";
import { isPage, recordWithProgress, writePage } from "./recording.ts";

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
