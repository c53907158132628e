import { type Ask, askSpot, say, upTo } from "gaam";
import { choicesOf, type Input, sumOf } from "./choices.ts";

export const whichIsPutBack: Ask<Input> = (now) => {
  const [{ values }, { i, chosen }] = [now.input, choicesOf(now.running("extend"))];
  // The last item is put back at every other leaf, so it is asked for only the first time.
  if (i === values.length && chosen.length < i - 1) return undefined;
  const answer = i - 1;
  function why(given: number) {
    const key = given > answer ? "whyBothTried" : chosen.includes(given) ? "whyOlder" : "whyNotTaken";
    return say(key, { given: values[given] ?? 0, item: values[answer] ?? 0 });
  }
  return values.length > 1 && askSpot({ say: say("askBack"), answer, among: upTo(values.length), why });
};

export const whatIsNextSum: Ask<Input> = (now) => {
  const [{ length: n }, { total, chosen }] = [now.input.values, choicesOf(now.running("extend"))];
  // The search comes straight down from the last item that it left out.
  const from = 1 + (upTo(n).findLast((index) => !chosen.includes(index)) ?? -1);
  const [count, rest] = [n - from, sumOf(now.input, upTo(n, from))];
  const why = () => say("whySum", { count, rest, before: total - rest, total });
  return count > 0 && { kind: "number", say: say("askSum"), number: total, why };
};
