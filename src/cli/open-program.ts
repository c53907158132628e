import { basename, extname } from "node:path";
import { buffer } from "node:stream/consumers";
import { LANGUAGE_NAMES } from "../locale/language.ts";
import { Refusal } from "../locale/messages.ts";
import { readBytes, readText, writeWhole } from "../run/disk.ts";
import { Run } from "../run/run.ts";
import type { Language } from "../trace/format.ts";
import { loadRun, saveRun, UnreadableRun } from "../trace/saved.ts";
import type { Trace } from "../trace/trace.ts";
import { type Common, limitsOf } from "./options.ts";
import { isPage, writePage } from "./page-file.ts";
import { mended, recordWithProgress } from "./recording.ts";

export interface ProgramOptions extends Common {
  readonly call?: string;
  readonly stdin?: string;
  readonly expect?: string;
  readonly step?: number;
  /** Where to save the run. */
  readonly output?: string;
}

export function languageOf(path: string): Language | undefined {
  return /\.py$/i.test(path) ? "python" : /\.(cpp|cc|cxx|c\+\+)$/i.test(path) ? "cpp" : undefined;
}

/** `saved` gives it as a `.gaam` file, if an output was asked for. */
type Opened = { trace: Trace; saved: () => Uint8Array };

async function openSaved(path: string, options: ProgramOptions): Promise<Opened> {
  const misplaced = (["call", "stdin", "output"] as const).find(
    (name) => options[name] !== undefined && !(name === "output" && isPage(options.output ?? "")),
  );
  if (misplaced) throw new Refusal("cli.savedOnly", { name: `--${misplaced}`, path });
  try {
    const bytes = await readBytes(path);
    return { trace: loadRun(bytes, limitsOf(options).traceBytes), saved: () => bytes };
  } catch (error) {
    throw error instanceof UnreadableRun ? new Refusal(`saved.${error.reason}`, { path }) : error;
  }
}

async function recordFile(path: string, language: Language, options: ProgramOptions): Promise<Opened> {
  const { call, output, lang } = options;
  if (output !== undefined && extname(output) !== ".gaam" && !isPage(output))
    throw new Refusal("cli.output", { path: output });
  const source = await readText(path);
  const stdin =
    options.stdin === undefined
      ? undefined
      : await readText(options.stdin, options.stdin === "-" ? buffer(process.stdin) : undefined);
  const program = mended({ language, source, call, stdin }, options);
  const { trace, chunks } = await recordWithProgress(
    program,
    { limits: limitsOf(options), keepChunks: !!output },
    lang,
  );
  const { outcome } = trace;
  if (outcome.status === "error" && outcome.kind === "BadCall")
    throw new Refusal("cli.call", { reason: outcome.message, language: LANGUAGE_NAMES[language] });
  return { trace, saved: () => saveRun(program, chunks, outcome) };
}

function openTrace(path: string, options: ProgramOptions): Promise<Opened> {
  if (extname(path).toLowerCase() === ".gaam") return openSaved(path, options);
  const language = languageOf(path);
  if (!language) throw new Refusal("cli.fileKind", { path });
  return recordFile(path, language, options);
}

export async function openProgram(path: string, options: ProgramOptions): Promise<Run> {
  const expected = options.expect === undefined ? undefined : await readText(options.expect);
  const { output, step, lang } = options;
  const { trace, saved } = await openTrace(path, options);
  const run = new Run(trace, options.tellIn ?? lang);
  if (output && isPage(output)) await writePage(output, run, saved(), { title: basename(path), step });
  else if (output) await writeWhole(output, saved());
  if (expected !== undefined) run.comparison = run.output.compare(expected);
  return run;
}
