import type { Rules } from "../trace/format.ts";
import type { Trace } from "../trace/trace.ts";
import { type Verdict, verdictOnEnding } from "./verdict.ts";

/** The first token that is not as expected. */
export interface Mismatch {
  /** From 1. */
  readonly token: number;
  readonly expected: string | null;
  readonly printed: string | null;
  /** Of the first wrong character in the output or, if a token is missing, its end. */
  readonly offset: number;
}

export interface OutputJudgement {
  readonly verdict: Verdict | undefined;
  readonly mismatch: Mismatch | undefined;
}

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

function isAlike(printed: string | undefined, expected: string, { tolerance, ignoreCase }: Rules): boolean {
  if (printed === undefined || printed === expected) return printed !== undefined;
  if (ignoreCase && printed.toLowerCase() === expected.toLowerCase()) return true;
  if (tolerance === undefined || !NUMBER.test(printed) || !NUMBER.test(expected)) return false;
  const right = Number(expected);
  // A difference of just the tolerance must pass, however the three were rounded.
  const allowed = (tolerance + (tolerance && Number.EPSILON)) * Math.max(1, Math.abs(right));
  return Number.isFinite(right) && Math.abs(Number(printed) - right) <= allowed;
}

/** What comes unseen with copied text. A joiner between two letters is part of Persian's spelling, and stays. */
const UNSEEN = /(?![\u200c\u200d])\p{Cf}|(?<!\p{L}\p{M}*)[\u200c\u200d]|[\u200c\u200d](?!\p{L})/gu;

export function commonLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** An expected token may be printed with its unseen marks, or without them. */
export function firstMismatch(output: string, expectedText: string, rules: Rules = {}): Mismatch | undefined {
  const tokens = output.matchAll(/\S+/g);
  let next = tokens.next().value;
  let token = 1;
  const mismatch = (expected: string | null): Mismatch => {
    if (!next) return { token, expected, printed: null, offset: output.length };
    const [printed] = next;
    const offset = next.index + Math.min(commonLength(printed, expected ?? ""), printed.length - 1);
    return { token, expected, printed, offset };
  };
  for (const [typed] of expectedText.matchAll(/\S+/g)) {
    if (next?.[0] !== typed) {
      const seen = typed.replace(UNSEEN, "");
      if (!seen) continue;
      if (!isAlike(next?.[0], seen, rules)) return mismatch(seen);
    }
    next = tokens.next().value;
    token++;
  }
  return next && mismatch(null);
}

export function judgeOutput(trace: Trace, expected: string, rules: Rules = {}): OutputJudgement {
  if (rules.ruling)
    return { verdict: rules.ruling.accepts ? "accepted" : "wrong-answer", mismatch: undefined };
  const output = trace.printed();
  const mismatch = rules.awaitsChecker ? undefined : firstMismatch(output, expected, rules);
  if (trace.outcome.status === "finished")
    return { verdict: mismatch ? "wrong-answer" : "accepted", mismatch };
  // A run that stopped had yet to print the rest, perhaps of its last token.
  const isCutShort =
    mismatch?.printed &&
    mismatch.offset === output.length - 1 &&
    mismatch.expected?.startsWith(mismatch.printed);
  const found = isCutShort ? { ...mismatch, printed: null } : mismatch;
  return {
    verdict: verdictOnEnding(trace) ?? (found?.printed ? "wrong-answer" : undefined),
    mismatch: found,
  };
}
