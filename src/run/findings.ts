import type { Examined } from "../judge/examiner.ts";
import { commonLength, type Mismatch } from "../judge/output.ts";
import { isRejection, type Verdict } from "../judge/verdict.ts";
import type { Words } from "../lesson/define.ts";
import { formatInput } from "../lesson/input.ts";
import type { Locale } from "../locale/locale.ts";
import { message } from "../locale/messages.ts";
import { joinPhrases, type Phrase } from "../locale/phrase.ts";
import { canBeSurvived, isOurLimit, type Program } from "../trace/format.ts";
import { LessonRun } from "./lesson-run.ts";
import { explainOutcome, explainWarning } from "./outcome.ts";
import type { Run } from "./run.ts";

/** Something to say of a run as a whole, and the step to look at. */
export interface Finding {
  readonly state: "holds" | "partial" | "broken";
  readonly text: Phrase;
  readonly step?: number | undefined;
  readonly isOnOutput?: boolean;
  /** A way to see more, by recording the program again. */
  readonly again?: Again | undefined;
}

export type Recorded = Pick<Program, "from" | "keepsGoing">;
type Again = Recorded & { readonly label: `again.${"before" | "opening" | "goOn"}` };

/** How many steps before a trouble in a fold a new recording starts. */
const LEAD_STEPS = 2000;

const fromBefore = (step: number | undefined): Again | undefined =>
  step === undefined ? undefined : { label: "again.before", from: Math.max(1, step - LEAD_STEPS) };

const WIDTH = { token: 40, answer: 70, reason: 200 };

/** Two texts, each cut to the same stretch around the first place where they differ. */
function contrasted(a: string, b: string, width: number): [string, string] {
  const same = commonLength(a, b);
  const from = Math.max(a.length, b.length) > width && same > (3 * width) / 4 ? same - width / 2 : 0;
  const cut = (text: string) =>
    (from > 0 ? "…" : "") + text.slice(from, from + width) + (text.length > from + width ? "…" : "");
  return [cut(a), cut(b)];
}

const codeOf = (text: string) => `U+${text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;

function explainMismatch({ token, ...tokens }: Mismatch, lang: Locale): Phrase {
  const [printed, expected] = contrasted(tokens.printed ?? "", tokens.expected ?? "", WIDTH.token);
  const key = printed ? (expected ? "expect.wrong" : "expect.extra") : "expect.missing";
  const told = message(lang, key, { token, expected, printed });
  const same = commonLength(printed, expected);
  const [got = "", wanted = ""] = [printed[same], expected[same]];
  // Outside ASCII, characters that differ may look alike, or not show at all.
  if (!printed || !expected || /^[ -~]*$/.test(got + wanted)) return told;
  const [has, lacks] = [got, wanted].map((character) => character && codeOf(character));
  const hint = has && lacks ? "expect.character" : has ? "expect.stray" : "expect.lacks";
  return joinPhrases([told, message(lang, hint, { has: has ?? "", lacks: lacks ?? "" })], " ");
}

const headed = (verdict: Verdict | undefined, reason: Phrase, lang: Locale): Phrase =>
  verdict ? message(lang, `judge.${verdict}`, { reason }) : reason;

function onOutput(run: Run, lang: Locale): Finding[] {
  const { verdict, mismatch } = run.comparison ?? {};
  if (verdict === "accepted")
    return [{ state: "holds", text: headed(verdict, message(lang, "expect.matches"), lang) }];
  const said = run.rules?.ruling?.reason;
  if (said !== undefined) {
    const reason = message(lang, said ? "checker.says" : "checker.rejects", {
      reason: said.slice(0, WIDTH.reason),
    });
    return [{ state: "broken", step: run.mismatchAt, text: headed(verdict, reason, lang) }];
  }
  // A run that stopped has not yet printed the rest.
  if (!mismatch || (mismatch.printed === null && verdict !== "wrong-answer")) return [];
  const text = headed(
    verdict === "wrong-answer" ? verdict : undefined,
    explainMismatch(mismatch, lang),
    lang,
  );
  const again =
    mismatch.printed === null ? undefined : fromBefore(run.output.unfoldedStepAt(mismatch.offset));
  return [{ state: "broken", step: run.mismatchAt, text, again, isOnOutput: true }];
}

/** What a run returned, beside what the lesson's listing did. */
function explainWrongValue(value: string, right: string | undefined, lang: Locale): Phrase {
  const [given, shown] = contrasted(value, right ?? "", WIDTH.answer);
  return message(lang, right === undefined ? "answer.wrong" : "answer.beside", {
    value: given,
    right: shown,
  });
}

/** Of a lesson's own listing, only a wrong answer is news. */
export function onAnswer(run: LessonRun, lang: Locale): Finding | undefined {
  const { answer, proof, verdict, invariants } = run.judgement;
  if (answer?.is === "wrong") {
    const reason = answer.failure
      ? run.phrase(answer.failure.say)
      : explainWrongValue(run.last.result.text, run.reference?.answer, lang);
    return { state: "broken", step: run.steps, text: headed(verdict, reason, lang) };
  }
  if (!answer || !run.reference) return undefined;
  if (answer.is === "unjudged") return { state: "partial", text: message(lang, `answer.${answer.because}`) };
  if (invariants.length === 0) return { state: "holds", text: message(lang, "answer.right") };
  return { state: proof === "holds" ? "holds" : "partial", text: message(lang, `answer.${proof}`) };
}

function onEnding(run: Run, lang: Locale): Finding[] {
  const { outcome, stepCount, folds, program } = run.trace;
  if (outcome.status === "finished") return [];
  const verdict = run.verdict === "wrong-answer" ? undefined : run.verdict;
  const state =
    (outcome.status === "error" && !isOurLimit(outcome)) || isRejection(verdict) ? "broken" : "partial";
  const goOn: Again | undefined =
    canBeSurvived(outcome) && !program.keepsGoing ? { label: "again.goOn", keepsGoing: true } : undefined;
  const again = goOn ?? (outcome.status === "error" ? fromBefore(folds.get(stepCount)?.last) : undefined);
  const text = headed(verdict, explainOutcome(outcome, lang), lang);
  return [{ state, text, step: run.failedAt ?? stepCount, again }];
}

function onFolds({ trace }: Run, lang: Locale): Finding[] {
  return [...trace.folds]
    .filter(([, { first, last }]) => last >= first)
    .map(([step, { first, last }]) => ({
      state: "partial",
      step,
      text: message(lang, step === 1 ? "fold.opening" : "fold.rest", { count: last - first + 1 }),
      again: step === 1 ? { label: "again.opening", from: 1 } : undefined,
    }));
}

/** The verdict first. A run that finished with nothing to remark on has none. */
export function findingsOf(run: Run, lang = run.lang): Finding[] {
  const { trace, missing } = run;
  const answer = run instanceof LessonRun && onAnswer(run, lang);
  const lacks: Finding[] =
    missing.length > 0
      ? [{ state: "partial", text: message(lang, "missingNames", { names: missing.join(", ") }) }]
      : [];
  const warnings = trace.warnings.map(
    (warning): Finding => ({
      state: "partial",
      text:
        warning.line > 0
          ? message(lang, "warningAt", { line: warning.line, reason: explainWarning(warning, lang) })
          : explainWarning(warning, lang),
    }),
  );
  return [
    ...(answer ? [answer] : []),
    ...onOutput(run, lang),
    ...onEnding(run, lang),
    ...lacks,
    ...warnings,
    ...onFolds(run, lang),
  ];
}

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
