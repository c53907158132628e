import { type Now, type Question, say } from "gaam";
import { entry } from "./entry.ts";
import { type Input, termOf, termsAdded } from "./picture.ts";

const spot = (row: number, column: number) => `(${row}, ${column})`;

/** Past this, the arithmetic is only a chore. */
const LARGEST_ASKED = 1000n;

/** Once for each colour, which entries are read. After that, the entries in which bishops block cells. */
export function askEntry(now: Now<Input>): Question | undefined {
  const values = entry(now);
  const { i, j, value, without, fewer, length, free } = values;
  const from = now.variable("j").writtenAt;
  if (j < 2 || value === 0n || value > LARGEST_ASKED) return undefined;
  if (j === 2 && i <= 5) {
    return {
      kind: "spots",
      say: say("askSources", values),
      from,
      spots: [spot(i - 2, j - 1), spot(i - 2, j)],
      why: (given) =>
        say(given.some((name) => name.startsWith(`(${i - 1},`)) ? "otherColour" : "whySources", values),
    };
  }
  const slips = new Map([
    [without + fewer * BigInt(length), "unblocked"],
    [fewer * BigInt(free), "notEmpty"],
  ]);
  return {
    kind: "number",
    say: say("askEntry", values),
    from,
    number: Number(value),
    why: (given) => say(slips.get(BigInt(given)) ?? "whyEntry", values),
  };
}

/** The first term, and the middle one. */
export function askTerm(now: Now<Input>): Question | undefined {
  const { n, k } = now.input;
  const black = termsAdded(now) - 1;
  if (k === 0 || (black !== 0 && black !== Math.floor(k / 2))) return undefined;
  const values = { ...termOf(now, now, black), k, lastBlack: 2 * n - 1, lastWhite: 2 * n - 2 };
  return {
    kind: "spots",
    say: say("askTerm", values),
    from: now.variable("black").writtenAt,
    spots: [spot(2 * n - 1, black), spot(2 * n - 2, k - black)],
    why: () => say("whyTerm", values),
  };
}
