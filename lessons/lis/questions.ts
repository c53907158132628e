import { type Now, type Question, say } from "gaam";
import { type Input, placing, takenIndexes } from "./state.ts";

export const spotName = (array: string, index: number): string => `${array}[${index}]`;

const spotsOf = (array: string, count: number) =>
  Array.from({ length: count }, (_, at) => spotName(array, at));
const indexIn = ([name = ""]: readonly string[]) => Number(name.replace(/\D/g, ""));

export function askTail(now: Now<Input>): Question | undefined {
  const { from, i, k, tails, value } = placing(now);
  if (tails.length === 0) return undefined;
  return {
    kind: "spots",
    say: say("askTail", { i, value }),
    from,
    spots: [spotName("tails", k)],
    among: spotsOf("tails", tails.length + 1),
    why(given: readonly string[]) {
      const at = indexIn(given);
      if (at < k) return say("whyWorse", { value, tail: tails[at] ?? 0, length: at + 1 });
      const tail = tails[at - 1] ?? 0;
      return say(tail === value ? "whyEqual" : "whyCannot", { value, tail, length: at });
    },
  };
}

export function askTake(now: Now<Input>): Question | undefined {
  const { values } = now.input;
  const [j = 0, next = values.length] = takenIndexes(now);
  const [need, bound] = [now.number("need") + 1, values[next] ?? Number.POSITIVE_INFINITY];
  if (next < 2) return undefined;
  function facts(given: readonly string[]) {
    const index = indexIn(given);
    return { j, need, bound, value: values[index] ?? 0, length: now.variable("length").at(index).number };
  }
  return {
    kind: "spots",
    say: next < values.length ? say("askTake", { bound, next, need }) : say("askLast", { need }),
    spots: [spotName("values", j)],
    among: spotsOf("values", next),
    why: (given: readonly string[]) =>
      say(facts(given).value >= bound ? "whyLarge" : "whyShort", facts(given)),
    tie(given: readonly string[]) {
      const all = facts(given);
      return all.length === need && all.value < bound ? say("tie", all) : undefined;
    },
  };
}
