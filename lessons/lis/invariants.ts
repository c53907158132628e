import { type Lesson, type Now, onPassEnd, say } from "gaam";
import type { Input } from "./state.ts";
import { isIncreasingIn, leastEnds, lengthsOf, longestIn } from "./subsequences.ts";

const prefixOf = (now: Now<Input>) => now.input.values.slice(0, now.number("i") + 1);

export const invariants: Lesson<Input>["invariants"] = {
  leastTails: {
    at: onPassEnd("lis", 1),
    check(now) {
      const [tails, truths] = [now.variable("tails"), leastEnds(prefixOf(now))];
      if (tails.length !== truths.length) {
        const facts = { count: tails.length, truth: truths.length };
        return { say: say("wrongCount", facts), culprits: tails.items().slice(truths.length) };
      }
      const k = truths.findIndex((truth, at) => tails.at(at).number !== truth);
      if (k < 0) return undefined;
      const facts = { k, length: k + 1, value: tails.at(k).text, truth: truths[k] ?? 0 };
      return { say: say("wrongTail", facts), culprits: [tails.at(k)] };
    },
  },
  trueLengths: {
    at: onPassEnd("lis", 1),
    check(now) {
      const [length, truths] = [now.variable("length"), lengthsOf(prefixOf(now))];
      const index = truths.findIndex((truth, at) => length.at(at).number !== truth);
      if (index < 0) return undefined;
      const facts = { index, value: length.at(index).text, truth: truths[index] ?? 0 };
      return { say: say("wrongLength", facts), culprits: [length.at(index)] };
    },
  },
  canBeCompleted: {
    at: onPassEnd("lis", 2),
    check(now) {
      const { values } = now.input;
      const [answer, need, j] = [now.variable("answer"), now.number("need"), now.number("j")];
      const [truth, taken] = [longestIn(values), answer.numbers().slice(need)];
      const culprits = answer.items().slice(need, need + 1);
      if (answer.length !== truth) return { say: say("wrongRoom", { count: answer.length, truth }) };
      if (!(need >= 0 && need <= truth))
        return { say: say("wrongNeed", { need: now.variable("need").text, truth }) };
      if (!isIncreasingIn(values.slice(j), taken)) return { say: say("wrongTaken"), culprits };
      const usable = values.slice(0, j).filter((value) => value < (taken[0] ?? Number.POSITIVE_INFINITY));
      const most = longestIn(usable);
      return most >= need ? undefined : { say: say("deadEnd", { need, most }), culprits };
    },
  },
};
