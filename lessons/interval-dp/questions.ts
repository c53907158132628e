import { type Ask, say, spotAt } from "gaam";
import type { Input } from "./bracketings.ts";
import { bestNow, cutNow } from "./state.ts";

/** For the first cut of an interval, which cells it reads; for the last, what it costs. */
export const askCut: Ask<Input> = (now) => {
  const [cut, from] = [cutNow(now), now.variable("k").writtenAt];
  const { i, j, k, left, right, join, total } = cut;
  if (k === i && i === 0) {
    const spots = [spotAt(i, k), spotAt(k + 1, j)];
    return { kind: "spots", say: say("askParts", cut), from, spots, why: () => say("whyParts", cut) };
  }
  const why = (given: number) =>
    say(given === left + right ? "noJoin" : given === join ? "noParts" : "whyTotal", cut);
  return k === j - 1 && { kind: "number", say: say("askTotal", cut), from, number: total, why };
};

/** For the first two pairs, to practise the cost of one product. */
export const askPair: Ask<Input> = (now) => {
  const [cut, from] = [bestNow(now), now.variable("j").writtenAt];
  if (cut.j > cut.i + 1 || cut.i > 1) return undefined;
  return { kind: "number", say: say("askPair", cut), from, number: cut.join, why: () => say("whyPair", cut) };
};
