import { type Ask, askSpot, say, upTo } from "gaam";
import { type Input, placing, tailsBefore, takenIndexes } from "./state.ts";

export const spotIn = (array: string) => (index: number) => `${array}[${index}]`;

export const askTail: Ask<Input> = (now) => {
  const [{ i, k, value }, tails] = [placing(now), tailsBefore(now)];
  if (tails.length === 0) return undefined;
  return askSpot({
    say: say("askTail", { i, value }),
    from: now.variable("i").writtenAt,
    answer: k,
    among: upTo(tails.length + 1),
    name: spotIn("tails"),
    why(at) {
      if (at < k) return say("whyWorse", { value, tail: tails[at] ?? 0, length: at + 1 });
      return say(tails[at - 1] === value ? "whyEqual" : "whyCannot", {
        value,
        tail: tails[at - 1] ?? 0,
        length: at,
      });
    },
  });
};

export const askTake: Ask<Input> = (now) => {
  const [{ values }, lengths] = [now.input, now.numbers("length")];
  const [j = 0, next = values.length] = takenIndexes(now);
  const [need, bound] = [now.number("need") + 1, values[next] ?? Number.POSITIVE_INFINITY];
  if (next < 2) return undefined;
  const about = (at: number) => ({ j, need, bound, value: values[at] ?? 0, length: lengths[at] ?? 0 });
  return askSpot({
    say: next < values.length ? say("askTake", { bound, next, need }) : say("askLast", { need }),
    answer: j,
    among: upTo(next),
    name: spotIn("values"),
    why: (at) => say(about(at).value >= bound ? "whyLarge" : "whyShort", about(at)),
    tie: (at) => lengths[at] === need && about(at).value < bound && say("tie", about(at)),
  });
};
