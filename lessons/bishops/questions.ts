import { type Ask, say, spotAt } from "gaam";
import { entry, type Input, termOf, termsAdded } from "./state.ts";

/** Past this, the arithmetic is only a chore. */
const LARGEST_ASKED = 1000n;

/** Once for each colour, which entries are read. After that, the entries in which bishops block cells. */
export const askEntry: Ask<Input> = (now) => {
  const [values, from] = [entry(now), now.variable("j").writtenAt];
  const { i, j, value, without, fewer, length, free } = values;
  if (j < 2 || value === 0n || value > LARGEST_ASKED) return undefined;
  if (j === 2 && i <= 5) {
    const why = (given: readonly string[]) =>
      say(given.some((name) => name.startsWith(`(${i - 1},`)) ? "otherColour" : "whySources", values);
    return {
      kind: "spots",
      say: say("askSources", values),
      from,
      spots: [spotAt(i - 2, j - 1), spotAt(i - 2, j)],
      why,
    };
  }
  const slipOf = (given: bigint) =>
    given === fewer * BigInt(free)
      ? "notEmpty"
      : given === without + fewer * BigInt(length)
        ? "unblocked"
        : "whyEntry";
  const why = (given: number) => say(slipOf(BigInt(given)), values);
  return { kind: "number", say: say("askEntry", values), from, number: Number(value), why };
};

/** The first term, and the middle one. */
export const askTerm: Ask<Input> = (now) => {
  const [{ n, k }, black, from] = [now.input, termsAdded(now) - 1, now.variable("black").writtenAt];
  if (k === 0 || (black !== 0 && black !== Math.floor(k / 2))) return undefined;
  const values = { ...termOf(now.input, now, black), k, lastBlack: 2 * n - 1, lastWhite: 2 * n - 2 };
  const spots = [spotAt(2 * n - 1, black), spotAt(2 * n - 2, k - black)];
  return { kind: "spots", say: say("askTerm", values), from, spots, why: () => say("whyTerm", values) };
};
