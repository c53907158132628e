import { TooLarge } from "../engine/limits.ts";
import type { Recording, RecordOptions } from "../engine/recorder.ts";
import { recordProgram } from "../languages/node.ts";
import { repairFor } from "../languages/repair.ts";
import type { Locale } from "../locale/locale.ts";
import { messageText, Refusal } from "../locale/messages.ts";
import { plain } from "../locale/phrase.ts";
import { tidied } from "../locale/text-file.ts";
import { findingsOf } from "../run/findings.ts";
import type { Run } from "../run/run.ts";
import type { standalonePage } from "../site/standalone-page.tsx";
import { writeWhole } from "../system/disk.ts";
import type { Program } from "../trace/format.ts";
import { SIGNS, withProgress } from "./terminal.ts";

export async function runQuietly(program: Program, options: RecordOptions): Promise<Recording> {
  try {
    return await recordProgram(program, options);
  } catch (error) {
    throw error instanceof TooLarge
      ? new Refusal(`file.${error.part}`, { bytes: error.bytes, limit: error.limit })
      : error;
  }
}

export function recordWithProgress(
  program: Program,
  options: RecordOptions,
  lang: Locale,
): Promise<Recording> {
  return withProgress(async (show) => {
    show(messageText(lang, `load.preparing.${program.language}`));
    const onProgress = (steps: number) => show(messageText(lang, "load.recording", { steps }));
    return runQuietly(program, { ...options, onProgress });
  });
}

/** What there is to say of a run as a whole. */
export function notices(run: Run, lang: Locale): string[] {
  const told = findingsOf(run, lang).map(({ state, text, again }, at) => {
    const isOffered = again && again.label !== "again.opening" && !run.lesson && run.steps > 0;
    const hint =
      isOffered && messageText(lang, again.from ? "cli.fromBefore" : "cli.goOn", { from: `${again.from}` });
    return [at === 0 && run.verdict && SIGNS[state], plain(text, lang), hint].filter(Boolean).join(" ");
  });
  const { outcome, program, stepCount } = run.trace;
  const repair = outcome.status === "error" && stepCount === 0 && repairFor(program.source, program.language);
  if (!repair) return told;
  return [
    ...told,
    `${messageText(lang, `repair.${repair.cause}`, { line: repair.line })} ${messageText(lang, "cli.repair")}`,
  ];
}

/** `--repair` mends a copy of the source, and leaves the file alone. */
export function mended(program: Program, options: { readonly repair?: boolean }): Program {
  const repair = options.repair ? repairFor(program.source, program.language) : undefined;
  return tidied({ ...program, source: repair?.source ?? program.source });
}

export const isPage = (path: string): boolean => /\.html?$/i.test(path);

/** A run with no steps has nothing to play. */
export async function writePage(path: string, ...page: Parameters<typeof standalonePage>): Promise<void> {
  if (page[0].steps === 0) return;
  const html = await (await import("../site/standalone-page.tsx")).standalonePage(...page);
  await writeWhole(path, Buffer.from(html));
}
