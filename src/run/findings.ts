import type { Lang } from "../locale/language.ts";
import { message } from "../locale/messages.ts";
import type { Phrase } from "../locale/phrase.ts";
import { excerpt } from "../locale/typed.ts";
import { explainOutcome, explainWarning } from "./outcome.ts";
import type { Run } from "./run.ts";

/** Something to say of a run as a whole, and the step to look at. */
export interface Finding {
  readonly state: "holds" | "partial" | "broken" | "waiting";
  readonly text: Phrase;
  readonly step?: number | undefined;
}

function compared({ comparison, trace }: Run, lang: Lang): Finding[] {
  if (!comparison) return [];
  const { mismatch } = comparison;
  if (!mismatch) return [{ state: "holds", text: message(lang, "expect.matches") }];
  const { step, token, expected, printed } = mismatch;
  // A run that stopped has not yet printed the rest.
  if (printed === null && trace.outcome.status !== "finished") return [];
  const key = printed === null ? "expect.missing" : expected === null ? "expect.extra" : "expect.wrong";
  return [
    {
      state: "broken",
      step,
      text: message(lang, key, { token, expected: excerpt(expected ?? ""), printed: excerpt(printed ?? "") }),
    },
  ];
}

/** Worst first. A run that finished with nothing to remark on has none. */
export function findingsOf(run: Run, lang = run.lang): Finding[] {
  const { trace, missing } = run;
  const { outcome } = trace;
  const stopped: Finding[] =
    outcome.status === "finished"
      ? []
      : [
          {
            state: outcome.status === "error" ? "broken" : "partial",
            text: explainOutcome(outcome, lang),
            step: run.failedAt ?? trace.stepCount,
          },
        ];
  const lacks: Finding[] =
    missing.length > 0
      ? [{ state: "partial", text: message(lang, "missingNames", { names: missing.join(", ") }) }]
      : [];
  const warnings = trace.warnings.map(
    (warning): Finding => ({
      state: "partial",
      text: message(lang, "warningAt", { line: warning.line, reason: explainWarning(warning, lang) }),
    }),
  );
  const order = ["broken", "partial", "holds"];
  return [...compared(run, lang), ...stopped, ...lacks, ...warnings].sort(
    (a, b) => order.indexOf(a.state) - order.indexOf(b.state),
  );
}
