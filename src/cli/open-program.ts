import { extname } from "node:path";
import { LANGUAGE_NAMES } from "../locale/language.ts";
import { Refusal } from "../locale/messages.ts";
import { Run } from "../run/run.ts";
import { readBytes, readText, writeWhole } from "../site/text-file.ts";
import type { Language } from "../trace/format.ts";
import { loadRun, saveRun, UnreadableRun } from "../trace/saved.ts";
import type { Trace } from "../trace/trace.ts";
import { type Common, limitsOf } from "./options.ts";
import { mended, recordWithProgress } from "./recording.ts";

export interface ProgramOptions extends Common {
  readonly call?: string;
  readonly stdin?: string;
  readonly expect?: string;
  /** Where to save the run. */
  readonly output?: string;
}

export function languageOf(path: string): Language | undefined {
  return /\.py$/i.test(path) ? "python" : /\.(cpp|cc|cxx|c\+\+)$/i.test(path) ? "cpp" : undefined;
}

async function openSaved(path: string, options: ProgramOptions): Promise<Trace> {
  const misplaced = (["call", "stdin", "output"] as const).find((name) => options[name] !== undefined);
  if (misplaced) throw new Refusal("cli.savedOnly", { name: `--${misplaced}`, path });
  try {
    return loadRun(await readBytes(path), limitsOf(options).traceBytes);
  } catch (error) {
    throw error instanceof UnreadableRun ? new Refusal(`saved.${error.reason}`, { path }) : error;
  }
}

async function recordFile(path: string, language: Language, options: ProgramOptions): Promise<Trace> {
  const { call, output, lang } = options;
  if (output !== undefined && extname(output) !== ".gaam") throw new Refusal("cli.output", { path: output });
  const source = await readText(path);
  const stdin =
    options.stdin === undefined
      ? undefined
      : await readText(options.stdin === "-" ? "/dev/stdin" : options.stdin);
  const program = mended({ language, source, call, stdin }, options);
  const { trace, chunks } = await recordWithProgress(
    program,
    { limits: limitsOf(options), keepChunks: !!output },
    lang,
  );
  const { outcome } = trace;
  if (outcome.status === "error" && outcome.kind === "BadCall")
    throw new Refusal("cli.call", { reason: outcome.message, language: LANGUAGE_NAMES[language] });
  if (output) await writeWhole(output, saveRun(program, chunks, outcome));
  return trace;
}

function openTrace(path: string, options: ProgramOptions): Promise<Trace> {
  if (extname(path).toLowerCase() === ".gaam") return openSaved(path, options);
  const language = languageOf(path);
  if (!language) throw new Refusal("cli.fileKind", { path });
  return recordFile(path, language, options);
}

export async function openProgram(path: string, options: ProgramOptions): Promise<Run> {
  const expected = options.expect === undefined ? undefined : await readText(options.expect);
  const run = new Run(await openTrace(path, options), options.lang);
  if (expected !== undefined) run.comparison = run.output.compare(expected);
  return run;
}
