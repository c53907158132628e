import { type Moment, type Now, oncePerRun, onPassEnd } from "gaam";

export type Input = { n: number };

export const [turnEnd, crossEnd, listEnd] = [
  onPassEnd("primes_up_to", 1),
  onPassEnd("primes_up_to", 2),
  onPassEnd("primes_up_to", 3),
];

/** More than any input needs. Only an edited listing goes past it. */
const MOST_CROSSINGS = 3000;

export function isCrossed(now: Moment, number: number): boolean {
  const slot = now.variable("crossed").at(number);
  return slot.boolean ?? slot.number > 0;
}

/** Each pass of the inner loop, in the whole run. */
export const crossingsOf = oncePerRun((now: Now<Input>) =>
  now
    .stepsOf(crossEnd)
    .slice(0, MOST_CROSSINGS)
    .map((step) => ({ step, ...now.asOf(step).values("p", "multiple") })),
);

/** The crossing that reaches each number first. */
export const firstCrossingsOf = oncePerRun(
  (now: Now<Input>) =>
    new Map(
      crossingsOf(now)
        .toReversed()
        .map((crossing) => [crossing.multiple, crossing]),
    ),
);

/** The number whose turn it is, if the first loop is running. C++ also counts `p` past its last turn. */
export function turnOf(now: Now<Input>): number | undefined {
  const isRunning = now.step <= (now.stepsOf(turnEnd).at(-1) ?? 0) && now.variable("p").isSet;
  return isRunning ? now.number("p") : undefined;
}

/** The largest number that has had its turn, or is having it; 0 before the first. */
export const latestTurnOf = (now: Now<Input>): number =>
  turnOf(now) ?? (now.stepsOf(turnEnd).some((step) => step < now.step) ? stopOf(now).p - 1 : 0);

/** The crossing of this step, and the prime that got to its number first. */
export function crossingOf(now: Now<Input>) {
  const { p, multiple } = now.values("p", "multiple");
  return { p, multiple, times: multiple / p, first: firstCrossingsOf(now).get(multiple)?.p ?? p };
}

/** The first number that gets no turn. */
export function stopOf(now: Now<Input>) {
  const lastTurn = now.stepsOf(turnEnd).at(-1);
  const p = lastTurn === undefined ? 2 : now.asOf(lastTurn).number("p") + 1;
  return { p, square: p * p, n: now.input.n };
}
