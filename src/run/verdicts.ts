import type { InvariantRecord } from "../judge/lesson.ts";
import { isRejection } from "../judge/verdict.ts";
import { message } from "../locale/messages.ts";
import { fill, type Phrase } from "../locale/phrase.ts";
import { countUpTo } from "../trace/column.ts";
import type { LessonRun } from "./lesson-run.ts";

export interface VerdictView {
  readonly id: string;
  readonly state: "waiting" | "holds" | "partial" | "unchecked" | "broken";
  readonly statement: Phrase;
  readonly status: Phrase;
  readonly firstFailure: number | undefined;
}

/** A failure or a skipped check anywhere in the run shows at every step, so green is never taken back. */
export function verdictAt(run: LessonRun, verdict: InvariantRecord, step: number): VerdictView {
  const { id, checked, skipped, firstFailure } = verdict;
  const { lang } = run;
  const count = countUpTo(checked, step);
  const statement = fill(run.words.invariants[id] ?? id, {}, lang);
  const view = (state: VerdictView["state"], status: Phrase) => ({
    id,
    state,
    statement,
    status,
    firstFailure: firstFailure?.step,
  });
  if (firstFailure) return view("broken", message(lang, "verdict.broken", { step: firstFailure.step }));
  if (skipped > 0) return view("partial", message(lang, "verdict.partial", { count, skipped }));
  if (checked.length === 0) return view("unchecked", message(lang, "verdict.unchecked"));
  if (count === 0) return view("waiting", message(lang, "verdict.waiting"));
  // A tick beside a wrong answer would read as approval.
  if (isRejection(run.verdict)) return view("waiting", message(lang, "verdict.moot", { count }));
  return view("holds", message(lang, "verdict.holds", { count }));
}
