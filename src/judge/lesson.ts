import type { Failure, Input, Invariant } from "../lesson/define.ts";
import { newBudget, type Reading } from "../lesson/reading.ts";
import { type Answer, judgeAnswer } from "./answer.ts";
import { isRejection, type Verdict, verdictOnEnding } from "./verdict.ts";

/** What the lesson's own listing did on the same input, for a reader's listing to be held against. */
export interface Reference {
  /** Like `answer`, it is not known if the run is very long. */
  readonly steps?: number;
  readonly answer?: string;
  /** The invariants that it reached. */
  readonly reached: readonly string[];
  readonly closing: string;
}

export interface Judgement {
  readonly verdict: Verdict | undefined;
  /** Of a run that finished. */
  readonly answer: Answer | undefined;
  /** It is `partial` if checks were skipped, and `unchecked` if the run does not have the proof's shape. */
  readonly proof: "holds" | "partial" | "unchecked" | "broken";
  readonly invariants: readonly InvariantRecord[];
  /** The first step that breaks one. */
  readonly brokenAt: number | undefined;
  /** Whether the lesson's last sentence is true of this run. */
  readonly earnsClosing: boolean;
}

/** Far more than a reader would step through, and soon reached by a listing that loops for ever. */
export const MOST_STEPS = 1_000_000;
/** How many times the steps of the lesson's listing a right one may take. */
const LEEWAY = 4;

/** A lesson's code is written for runs about as long as its own, and could take minutes over far longer ones. */
export const LEAST_HORIZON = 5000;

const leewayFor = (reference: Reference | undefined, least: number) =>
  reference?.steps === undefined ? undefined : Math.max(least, LEEWAY * reference.steps);

/** Enough for any right listing, if that is known. */
export const ampleSteps = (reference: Reference | undefined): number | undefined =>
  leewayFor(reference, MOST_STEPS);

export const horizonFor = (reference: Reference | undefined): number | undefined =>
  leewayFor(reference, LEAST_HORIZON);

const VERDICTS = { right: "accepted", wrong: "wrong-answer", unjudged: undefined } as const;

/** What the lesson would say at the end of a run, with all the counts that it claims. */
function closingOf(reading: Reading): string {
  const { lesson, trace } = reading;
  const sayings = [...(lesson.remarks ?? []), ...Object.values(lesson.events)]
    .filter(({ at }) => at.on === "finish")
    .flatMap((event) => reading.firings(event).map(() => event.say))
    .map((say) => reading.guarded(() => say(reading.at({ step: trace.stepCount }))));
  return JSON.stringify(sayings, (_, value) => (typeof value === "bigint" ? `${value}` : value));
}

export function referenceFrom(own: Reading): Reference {
  const { lesson, trace, last } = own;
  const reached = Object.entries(lesson.invariants).filter(([, each]) => own.firings(each).length > 0);
  const known = { reached: reached.map(([id]) => id), closing: closingOf(own) };
  if (!last.finished) return known;
  return {
    ...known,
    steps: trace.stepCount,
    answer: judgeAnswer(own).is === "right" ? last.result.text : undefined,
  };
}

/** With no `reference`, the listing is the lesson's own. */
export function judgeLesson(reading: Reading, reference?: Reference): Judgement {
  const { trace, missing, last } = reading;
  const answer = last.finished ? judgeAnswer(reading) : undefined;
  const verdict = answer ? VERDICTS[answer.is] : verdictOnEnding(trace, ampleSteps(reference));
  const invariants = Object.entries(reading.lesson.invariants).map(([id, each]) => check(reading, id, each));
  const failures = invariants.flatMap(({ firstFailure }) => firstFailure?.step ?? []);
  const brokenAt = failures.length > 0 ? Math.min(...failures) : undefined;
  const avoids = ({ id, checked, skipped }: InvariantRecord) =>
    checked.length + skipped === 0 && reference?.reached.includes(id);

  function proof(): Judgement["proof"] {
    if (brokenAt !== undefined) return "broken";
    if (missing.length > 0 || invariants.length === 0 || invariants.some(avoids)) return "unchecked";
    return invariants.some(({ skipped }) => skipped > 0) ? "partial" : "holds";
  }

  const isProven =
    !reference ||
    (verdict === "accepted" && !invariants.some(avoids) && closingOf(reading) === reference.closing);
  const earnsClosing = last.finished && !isRejection(verdict) && brokenAt === undefined && isProven;
  return { verdict, answer, proof: proof(), invariants, brokenAt, earnsClosing };
}

/** A right answer that the proof does not vouch for may be luck. */
export const needsMoreInputs = ({ verdict, proof }: Judgement): boolean =>
  verdict === "accepted" && proof !== "holds";

/** How one invariant fared in one run. */
export interface InvariantRecord {
  readonly id: string;
  /** The steps at which it was checked, whatever came of it. */
  readonly checked: readonly number[];
  /** Checks past the budget or the horizon, and those that could not make sense of the state. */
  readonly skipped: number;
  readonly firstFailure: (Failure & { readonly step: number }) | undefined;
}

function check(reading: Reading, id: string, invariant: Invariant<Input>): InvariantRecord {
  const checked: number[] = [];
  let skipped = reading.fired(invariant.at).steps.filter((step) => reading.isPastHorizon(step)).length;
  let firstFailure: InvariantRecord["firstFailure"];
  const spend = newBudget();
  for (const firing of reading.firings(invariant)) {
    const made = reading.guarded(() => ({ failure: invariant.check(reading.at(firing), spend) }));
    if (made) checked.push(firing.step);
    else skipped++;
    if (made?.failure) firstFailure ??= { ...made.failure, step: firing.step };
  }
  return { id, checked, skipped, firstFailure };
}
