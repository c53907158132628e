import type { Limits } from "../engine/limits.ts";
import type { Recording } from "../engine/recorder.ts";
import { FACTS } from "../languages/table.ts";
import type { Program } from "../trace/format.ts";
import { verdictOnEnding } from "./verdict.ts";

/** Runs a program, on whichever engines its caller has. */
export type Runner = (
  program: Program,
  how: { readonly limits?: Partial<Limits>; readonly foldsRest?: boolean },
) => Promise<Recording>;

/** Past these, a run that only looks for a fault is folded. */
const CHECKED_STEPS = 1_000_000;

/**
 * Runs a program at full speed. A compiled one then has no checks, and cannot say where it failed or why,
 * so one that fails is run again with them.
 */
export async function execute(
  run: Runner,
  program: Program,
  limits: Partial<Limits> = {},
): Promise<Recording> {
  const quick = await run({ ...program, isUnrecorded: true }, { limits });
  const { trace } = quick;
  const verdict = verdictOnEnding(trace);
  if (trace.outcome.status !== "error" || verdict === "compile-error") return quick;
  if (!FACTS[program.language].isCompiled || trace.outcome.line !== null) return quick;
  const checked = await run(program, { limits: { ...limits, steps: CHECKED_STEPS }, foldsRest: true });
  const { outcome, warnings } = checked.trace;
  if (outcome.status === "error") trace.outcome = outcome;
  else if (outcome.status === "finished") trace.warnings.push({ cause: "undefined", line: 0, operands: {} });
  trace.warnings.push(...warnings);
  return quick;
}
