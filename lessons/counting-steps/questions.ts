import { type Ask, type Now, type Question, say } from "gaam";
import { type Counter, closedForms, type Input, passesOf } from "./counts.ts";

const WHEN_DOUBLED = { visits: "double", pairs: "fourfold", halvings: "oneMore" };

/** Below this, the three answers are too close to tell apart. */
const LEAST_TO_DOUBLE = 4;

/** A loop's total, and what it would be for twice as many items. */
export function doubling(now: Now<Input>, counter: Counter) {
  const { n } = now.input;
  return { n, count: now.number(counter), twice: 2 * n, doubled: closedForms(2 * n)[counter] };
}

function askGrowth(now: Now<Input>, counter: Counter): Question | undefined {
  if (now.input.n < LEAST_TO_DOUBLE) return undefined;
  const values = { ...doubling(now, counter), counter };
  return {
    kind: "choice",
    say: say("askGrowth", values),
    choices: { oneMore: say("oneMore"), double: say("double"), fourfold: say("fourfold") },
    choice: WHEN_DOUBLED[counter],
    why: () => say("whyGrowth", values),
  };
}

export const askVisit: Ask<Input> = (now) => now.number("visits") === now.input.n && askGrowth(now, "visits");

export const askRow: Ask<Input> = (now) => {
  const [i, pairs] = [passesOf(now, "row").length - 1, now.number("pairs")];
  if (i === now.input.n - 1) return askGrowth(now, "pairs");
  const values = { i, pairs, before: pairs - i };
  const why = (given: number) => say(given === pairs + 1 ? "notItself" : "whyRow", values);
  return i % 3 === 2 && { kind: "number", say: say("askRow", values), number: pairs, why };
};

export const askHalve: Ask<Input> = (now) => {
  if (now.number("size") === 1) return askGrowth(now, "halvings");
  const [{ n }, count] = [now.input, now.last.number("halvings")];
  const why = () => say("whyHalvings", { n, count, power: 2 ** count, next: 2 ** (count + 1) });
  return (
    now.number("halvings") === 1 && { kind: "number", say: say("askHalvings", { n }), number: count, why }
  );
};
