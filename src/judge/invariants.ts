import type { Failure, Input, Invariant } from "../lesson/define.ts";
import { newBudget, type Reading } from "../lesson/reading.ts";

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
    firstFailure ??= made?.failure && { ...made.failure, step: firing.step };
  }
  return { id, checked, skipped, firstFailure };
}

export const checkInvariants = (reading: Reading): InvariantRecord[] =>
  Object.entries(reading.lesson.invariants).map(([id, invariant]) => check(reading, id, invariant));
