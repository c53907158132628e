import type { Locale } from "../locale/locale.ts";
import { messageText } from "../locale/messages.ts";
import type { RunReport, StepReport } from "../run/report.ts";

const CLEAR_LINE = "\r\x1b[K";

export const SIGNS = { holds: "✓", broken: "✗", partial: "?", unchecked: "?", waiting: "·" };

/** A program's text must not be able to move the cursor or recolour the terminal. */
export function harmless(text: string): string {
  return text.replace(
    /[^\P{Cc}\n\t]/gu,
    (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}

/** Paragraphs, with a blank line between them. */
export function print(...paragraphs: readonly (string | false | null | undefined)[]): void {
  const text = paragraphs
    .filter(Boolean)
    .map((paragraph) => harmless(paragraph as string).replace(/\n$/, ""));
  process.stdout.write(`${text.join("\n\n")}\n`);
}

export function warn(text: string): void {
  process.stderr.write(`gaam: ${harmless(text)}\n`);
}

export function printJson(value: unknown): void {
  // JSON escapes the first 32 control characters itself, but not the rest.
  const json = JSON.stringify(value).replace(
    /\p{Cc}/gu,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
  process.stdout.write(`${json}\n`);
}

/** Shows a line of progress while `work` runs, on a terminal only. */
export async function withProgress<T>(work: (show: (text: string) => void) => Promise<T>): Promise<T> {
  const show = (text: string) => process.stderr.isTTY && process.stderr.write(CLEAR_LINE + text);
  try {
    return await work(show);
  } finally {
    show("");
  }
}

export function describeStep(at: StepReport, total: number, source: string, lang: Locale): string {
  const section = (title: "locals" | "globals", variables: StepReport["locals"]) => {
    const lines = Object.entries(variables).map(
      ([name, value]) => `  ${name} = ${value.length > 200 ? `${value.slice(0, 199)}…` : value}`,
    );
    return lines.length > 0 ? [`${messageText(lang, title)}:`, ...lines] : [];
  };
  const frames = at.stack.map((frame) => `${frame.function}:${frame.line}`);
  if (frames.length > 12) frames.splice(2, frames.length - 10, `… ${frames.length - 10} …`);
  return [
    `${messageText(lang, "stepOf", { step: at.step, total })}: ${at.narration}`,
    `  ${at.line} | ${source.split("\n")[at.line - 1]?.trim()}`,
    `${messageText(lang, "stack")}: ${frames.join(" > ")}`,
    // At the top of a script, the locals are the globals.
    ...(at.stack.at(-1)?.function === "<module>" ? [] : section("locals", at.locals)),
    ...section("globals", at.globals),
  ].join("\n");
}

export function describeTotals({ result, steps }: RunReport, lang: Locale): string[] {
  const counts = messageText(lang, "stepTotals", steps);
  return result === null ? [counts] : [messageText(lang, "cli.result", { value: result }), counts];
}
