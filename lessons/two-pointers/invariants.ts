import { type Failure, type Lesson, type Now, onComputed, onFinish, onPassEnd, say } from "gaam";
import { type Input, isAnswered, isSolution, type Pair, pathOf, pointersOf, solutions } from "./pairs.ts";

function blame(now: Now<Input>, key: string, { left, right }: Pair): Failure {
  const { values, target } = now.input;
  return {
    say: say(key, { left, right, small: values[left] ?? 0, large: values[right] ?? 0, target }),
    culprits: [left, right].map((index) => now.variable("values").at(index)),
  };
}

export const invariants: Lesson<Input>["invariants"] = {
  nothingLost: {
    at: onPassEnd("two_sum", 1),
    check(now, spend) {
      spend(now.input.values.length ** 2);
      const { left, right } = pointersOf(now);
      const lost = solutions(now.input).find((pair) => pair.left < left || pair.right > right);
      return lost && blame(now, "lost", lost);
    },
  },
  twoItems: {
    at: onComputed("total"),
    check(now) {
      const [{ values }, { left, right }, total] = [now.input, pointersOf(now), now.variable("total")];
      const [small, large] = [values[left], values[right]];
      if (small === undefined || large === undefined || left > right) {
        const [from, to] = [now.variable("left").text, now.variable("right").text];
        return { say: say("astray", { left: from, right: to }) };
      }
      if (left === right) return blame(now, "itself", { left, right });
      if (total.number === small + large) return undefined;
      return {
        say: say("wrongSum", { total: total.text, small, large, sum: small + large }),
        culprits: [total],
      };
    },
  },
  progress: {
    at: onPassEnd("two_sum", 1),
    check(now, spend) {
      if (isAnswered(now)) {
        spend(now.input.values.length ** 2);
        const answer = now.variable("answer");
        if (isSolution(now.input, answer.at(0).number, answer.at(1).number)) return undefined;
        return {
          say: say("notPair", { answer: answer.text, target: now.input.target }),
          culprits: answer.items().map(({ number }) => now.variable("values").at(number)),
        };
      }
      const [before = 0, after = before] = pathOf(now, 2).map(({ left, right }) => right - left + 1);
      return after === before - 1 ? undefined : { say: say("notOne", { before, after }) };
    },
  },
  exhausted: {
    at: onFinish(),
    check(now) {
      const [missed] = now.result.length > 0 ? [] : solutions(now.input);
      return missed && blame(now, "gaveUp", missed);
    },
  },
};
