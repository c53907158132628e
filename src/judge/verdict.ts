import { isOurLimit, type Outcome } from "../trace/format.ts";
import type { Trace } from "../trace/trace.ts";

/** Where there is none, the run could not be judged. */
export type Verdict = "accepted" | "wrong-answer" | "time-limit" | "run-error" | "compile-error";

export const isRejection = (verdict: Verdict | undefined): boolean =>
  verdict !== undefined && verdict !== "accepted";

/** Whether a program did not compile, and so would not on any input. */
export const isUnbuilt = (outcome: Outcome): boolean =>
  outcome.status === "error"
    ? /^(compile|SyntaxError|IndentationError|TabError)$/.test(outcome.kind)
    : outcome.status === "limit" && outcome.cause === "compile";

/**
 * The verdict on a run that did not finish. A limit of the recorder's is not held against the program,
 * and the limit on steps only if it is known to be `ample`.
 */
export function verdictOnEnding(
  { outcome, stepCount }: Trace,
  ample = Number.POSITIVE_INFINITY,
): Verdict | undefined {
  if (outcome.status === "finished") return undefined;
  if (outcome.status === "error") {
    if (isOurLimit(outcome)) return undefined;
    return stepCount === 0 && isUnbuilt(outcome) ? "compile-error" : "run-error";
  }
  if (outcome.cause === "steps") return outcome.amount >= ample ? "time-limit" : undefined;
  if (outcome.cause === "idle" || outcome.cause === "time") return "time-limit";
  return outcome.cause === "memory" || outcome.cause === "output" ? "run-error" : undefined;
}
