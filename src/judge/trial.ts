// One program on one test.
import { type Limits, roomFor } from "../engine/limits.ts";
import type { Recording } from "../engine/recorder.ts";
import type { Program, Rules } from "../trace/format.ts";
import type { Trace } from "../trace/trace.ts";
import { execute, type Runner } from "./execute.ts";
import { judgeOutput } from "./output.ts";
import { isUnbuilt, type Verdict } from "./verdict.ts";

export type Code = Pick<Program, "language" | "source">;

export interface Comparing extends Pick<Rules, "tolerance" | "ignoreCase"> {
  /** It is given the input, the output and the answer as three files, and accepts by exiting with 0. */
  readonly checker?: Code | undefined;
}

export interface Test {
  readonly name: string;
  readonly input: string;
  readonly answer: string;
}

export interface Tried extends Pick<Recording, "trace" | "seconds"> {
  readonly verdict: Verdict | undefined;
  readonly rules: Rules;
}

/** A program that was to be trusted has failed, so nothing can be said of the reader's. */
export class HelperFailed extends Error {
  constructor(
    readonly role: "sure" | "generator" | "checker",
    readonly trace: Trace,
    /** What it was given: an input, or a generator's seed. */
    readonly given: string,
  ) {
    super(`The ${role === "sure" ? "sure solution" : role} failed.`);
  }
}

/** WebAssembly on a phone is many times slower than a judge, so only a hopeless program should reach it. */
export const DEFAULT_SECONDS = 10;
/** By which testlib's checkers say that the fault is their own, or the answer's. */
const CHECKER_FAILED = "3";

/** How to compare a run's output. If there is a checker, that is its ruling. */
export async function rulesFor(
  run: Runner,
  { checker, ...rules }: Comparing,
  trace: Trace,
  answer: string,
): Promise<Rules> {
  if (!checker) return rules;
  if (trace.outcome.status !== "finished") return { awaitsChecker: true };
  const input = trace.program.stdin ?? "";
  const files = { "input.txt": input, "output.txt": trace.printed(), "answer.txt": answer };
  const launch = { arguments: Object.keys(files), files };
  const checked = (await run({ ...checker, launch, isUnrecorded: true }, {})).trace;
  const { outcome } = checked;
  const exit =
    outcome.status === "error" &&
    /^(exit|SystemExit|AssertionError|assertion)$/.test(outcome.kind) &&
    outcome;
  const said = exit ? (exit.fault?.operands.status ?? exit.message) : "";
  if (outcome.status !== "finished" && (!exit || said === CHECKER_FAILED))
    throw new HelperFailed("checker", checked, input);
  const reason = (checked.stderr || checked.printed() || said.replace(/^\d+$/, "")).trim();
  return { ruling: { accepts: !exit, reason } };
}

export async function judged(
  run: Runner,
  { trace, seconds }: Recording,
  answer: string,
  comparing: Comparing,
): Promise<Tried> {
  const rules = await rulesFor(run, comparing, trace, answer);
  return { trace, seconds, rules, verdict: judgeOutput(trace, answer, rules).verdict };
}

export interface Conditions {
  readonly comparing: Comparing;
  readonly limits: Partial<Limits>;
}

export async function tryTest(
  run: Runner,
  code: Code,
  { input, answer }: Test,
  { comparing, limits }: Conditions,
): Promise<Tried> {
  const within = { seconds: DEFAULT_SECONDS, outputBytes: roomFor(answer), ...limits };
  const recording = await execute(run, { ...code, stdin: input.replace(/(?<=[^\n])$/, "\n") }, within);
  return judged(run, recording, answer, comparing);
}

/** Each test's result, in turn. A program that does not compile has only the first. */
export async function* tryTests(
  run: Runner,
  code: Code,
  tests: readonly Test[],
  how: Conditions,
): AsyncGenerator<Tried & { test: Test }> {
  for (const test of tests) {
    const tried = await tryTest(run, code, test, how);
    yield { ...tried, test };
    if (isUnbuilt(tried.trace.outcome)) return;
  }
}
