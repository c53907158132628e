import { type Frame, type Now, oncePerRun, sum, upTo } from "gaam";

export type Input = { values: readonly number[]; target: number };

export const sumOf = ({ values }: Input, indexes: readonly number[]): number =>
  sum(indexes.map((index) => values[index] ?? 0));

/** A list of indexes as Python prints it. */

/** The subsets that extend `chosen` from item `i` on and have the target sum, by counting down in binary. */
export function matches(input: Input, chosen: readonly number[], i: number): number[][] {
  const n = input.values.length;
  return upTo(2 ** (n - i))
    .reverse()
    .map((bits) => [...chosen, ...upTo(n, i).filter((index) => (bits >> (n - 1 - index)) & 1)])
    .filter((subset) => sumOf(input, subset) === input.target);
}

/** What a call of `extend` was given. */
export const choicesOf = (call: Frame) => ({
  ...call.values("i", "total"),
  chosen: call.argument("chosen").numbers(),
});

/** What the innermost call has added to `found`. */
export const foundByCall = (now: Now<Input>): number[][] =>
  now.variable("found").rows().slice(now.running("extend").argument("found").length);

export type Visit = ReturnType<typeof choicesOf> & { calledAt: number; returnedAt: number; isKept: boolean };

/** The whole run's calls by their place in the tree: the root is 1, and the children of k are 2k and 2k + 1. */
export const visitsOf = oncePerRun(({ last, input }: Now<Input>) => {
  const [visits, places] = [new Map<number, Visit>(), new Map<number | undefined, number>()];
  for (const call of last.calls("extend")) {
    const { caller, calledAt, returnedAt = Number.POSITIVE_INFINITY } = call;
    const above = places.get(caller?.calledAt) ?? 0;
    const offered = caller?.name !== "extend" ? [1] : above > 0 ? [2 * above, 2 * above + 1] : [];
    // A broken listing may make more calls than the tree has places.
    const place = offered.find((each) => !visits.has(each) && each < 2 ** (input.values.length + 1));
    if (place === undefined) continue;
    const isKept = last.asOf(returnedAt).variable("found").length > call.argument("found").length;
    places.set(calledAt, place);
    visits.set(place, { ...choicesOf(call), calledAt, returnedAt, isKept });
  }
  return visits;
});
