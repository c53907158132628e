import { type Now, type Question, say } from "gaam";
import { type Input, probeOf } from "./window.ts";

export function askProbe(now: Now<Input>): Question | undefined {
  const { low, high, middle } = probeOf(now);
  if (high - low < 2) return undefined;
  const worstAfter = (index: number) => Math.max(index - low, high - index - 1);
  const best = worstAfter(middle);
  return {
    kind: "spots",
    say: say("askProbe"),
    spots: [`${middle}`],
    among: now.input.values.map((_, index) => `${index}`),
    tie: ([name]) => (worstAfter(Number(name)) === best ? say("otherMiddle", { best, middle }) : undefined),
    why([name]) {
      const given = Number(name);
      if (given < low || given >= high) return say("known", { given, low, last: high - 1 });
      return say("lopsided", { given, worst: worstAfter(given), middle, best });
    },
  };
}

export function askNarrow(now: Now<Input>): Question {
  const probe = probeOf(now);
  const isSmaller = probe.value < probe.target;
  const answer = now.variable(isSmaller ? "low" : "high").number;
  return {
    kind: "spots",
    say: say("askNarrow", probe),
    spots: [`${answer}`],
    why([name]) {
      const given = Number(name);
      const values = { ...probe, given, answer };
      if (isSmaller)
        return say(given > answer ? "lowTooFar" : given === probe.middle ? "lowShort" : "lowMoves", values);
      return say(given < answer ? "highTooFar" : "highMoves", values);
    },
  };
}
