import type { Examined } from "../judge/examiner.ts";
import type { Words } from "../lesson/define.ts";
import { formatInput } from "../lesson/input.ts";
import type { Locale } from "../locale/locale.ts";
import { message } from "../locale/messages.ts";
import type { Phrase } from "../locale/phrase.ts";
import { findingsOf } from "./findings.ts";
import { LessonRun } from "./lesson-run.ts";

/** Another input, on which a listing is rejected. */
export interface Counterexample {
  /** As a reader would type it. */
  readonly input: Readonly<Record<string, string>>;
  readonly text: Phrase;
}

export function counterexampleFrom(
  { reading, reference }: Examined,
  words: Words,
  lang: Locale,
): Counterexample {
  const { trace, lesson } = reading;
  const input = formatInput(lesson, reading.input);
  const [finding] = findingsOf(new LessonRun(trace, lesson, reading.input, words, lang, { reference }));
  const typed = Object.entries(input).map(([name, value]) => `${name} = ${value}`);
  return {
    input,
    text: message(lang, "trial.rejected", { input: typed.join("; "), reason: finding?.text ?? [] }),
  };
}
