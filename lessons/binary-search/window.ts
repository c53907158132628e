import { type Moment, type Now, statesOf } from "gaam";

export type Input = { values: readonly number[]; target: number };

/** The latest windows, oldest first, and the index read in each: NaN until there is one. */
export const roundsOf = (now: Moment, most: number) =>
  statesOf(now, ["low", "high"], most).map(({ since, then }) => ({
    ...then.values("low", "high"),
    // In Python `middle` lingers after its window has gone.
    middle: then.variable("middle").isNewerThan(since) ? then.number("middle") : Number.NaN,
  }));

/** The window of the latest probe, and what that saw. */
export function probeOf(now: Now<Input>) {
  const [{ number: middle, writtenAt = now.step }, { values, target }] = [now.variable("middle"), now.input];
  const { low, high } = now.asOf(writtenAt).values("low", "high");
  return { low, high, size: high - low, middle, value: values[middle] ?? Number.NaN, target };
}

/** The most probes that so many items can need. */
export const mostProbes = (count: number): number => 32 - Math.clz32(count);
