// What tests and searches came to, in words and as JSON.
import type { Stressed } from "../judge/stress.ts";
import type { HelperFailed, Test, Tried } from "../judge/trial.ts";
import { isUnbuilt, type Verdict } from "../judge/verdict.ts";
import type { Locale } from "../locale/locale.ts";
import { message } from "../locale/messages.ts";
import { joinPhrases, type Phrase, plain } from "../locale/phrase.ts";
import { findingsOf } from "./findings.ts";
import { explainOutcome } from "./outcome.ts";
import { Run } from "./run.ts";

export interface TestReport {
  /** That of the first test that is not accepted. Null if a limit of Gaam's kept that from being judged. */
  readonly verdict: Verdict | null;
  /** Why that test is not accepted. */
  readonly message: string | null;
  readonly tests: readonly {
    readonly name: string;
    readonly verdict: Verdict | null;
    readonly seconds: number;
  }[];
}

export interface StressReport {
  /** `accepted` means only that no difference was found. */
  readonly verdict: Verdict | null;
  readonly message: string;
  readonly tests: number;
  readonly seconds: number;
  readonly size: number;
  readonly input: string | null;
  readonly expected: string | null;
  readonly printed: string | null;
}

export type TriedTest = Tried & { readonly test: Test };

const SHOWN_INPUT = 300;
const rounded = (seconds: number) => Number(seconds.toFixed(4));

/** Its verdict, and why. */
export function explainTried({ trace, rules, test }: TriedTest, lang: Locale): Phrase {
  const findings = findingsOf(new Run(trace, lang, { expected: test.answer, rules }));
  // Where it stopped, what it had printed by then is beside the point.
  const told =
    trace.outcome.status === "finished" ? findings : findings.filter(({ isOnOutput }) => !isOnOutput);
  return joinPhrases(
    told.map(({ text }) => text),
    " ",
  );
}

export function explainStressed({ found, tests, size }: Stressed, lang: Locale): Phrase {
  return found ? explainTried(found, lang) : message(lang, "stress.nothing", { tests, size });
}

export function explainHelper({ role, trace, given }: HelperFailed, lang: Locale): Phrase {
  const { outcome, stderr } = trace;
  const why = outcome.status === "finished" ? message(lang, "helper.silent") : explainOutcome(outcome, lang);
  const said =
    role === "checker" && stderr.trim()
      ? [[{ text: stderr.trim().slice(0, SHOWN_INPUT), as: "code" as const }]]
      : [];
  const whole = given.trim();
  const input = whole.slice(0, SHOWN_INPUT).replaceAll("\n", " ↵ ") + (whole.length > SHOWN_INPUT ? "…" : "");
  const on = isUnbuilt(outcome)
    ? []
    : [message(lang, role === "generator" ? "helper.seed" : "helper.input", { input })];
  return joinPhrases([message(lang, `helper.${role}`), ...on, why, ...said], " ");
}

/** Keeps no run but that of the first test to fail. */
export async function gathered(
  results: AsyncIterable<TriedTest>,
  lang: Locale,
  onEach: (result: TestReport["tests"][number]) => void = () => {},
): Promise<{ report: TestReport; failed: TriedTest | undefined }> {
  const tests: TestReport["tests"][number][] = [];
  let failed: TriedTest | undefined;
  for await (const tried of results) {
    if (tried.verdict !== "accepted") failed ??= tried;
    if (isUnbuilt(tried.trace.outcome)) continue;
    const result = { name: tried.test.name, verdict: tried.verdict ?? null, seconds: rounded(tried.seconds) };
    tests.push(result);
    onEach(result);
  }
  const verdict = failed ? (failed.verdict ?? null) : "accepted";
  return {
    failed,
    report: { verdict, message: failed ? plain(explainTried(failed, lang), lang) : null, tests },
  };
}

export function stressReport(stressed: Stressed, lang: Locale): StressReport {
  const { found, tests, seconds, size } = stressed;
  const shown = found && !isUnbuilt(found.trace.outcome) ? found : undefined;
  return {
    verdict: found ? (found.verdict ?? null) : "accepted",
    message: plain(explainStressed(stressed, lang), lang),
    tests,
    seconds: rounded(seconds),
    size,
    input: shown?.test.input ?? null,
    expected: shown?.test.answer ?? null,
    printed: shown?.trace.printed() ?? null,
  };
}
