import { type Ask, askSpot, say, upTo } from "gaam";
import { type Input, probeOf } from "./window.ts";

export const askProbe: Ask<Input> = (now) => {
  const { low, high, middle } = probeOf(now);
  if (high - low < 2) return undefined;
  const worstAfter = (index: number) => Math.max(index - low, high - index - 1);
  const best = worstAfter(middle);
  return askSpot({
    say: say("askProbe"),
    answer: middle,
    among: upTo(now.input.values.length),
    tie: (given) => worstAfter(given) === best && say("otherMiddle", { best, middle }),
    why(given) {
      if (given < low || given >= high) return say("known", { given, low, last: high - 1 });
      return say("lopsided", { given, worst: worstAfter(given), middle, best });
    },
  });
};

export const askNarrow: Ask<Input> = (now) => {
  const probe = probeOf(now);
  const isSmaller = probe.value < probe.target;
  const answer = now.number(isSmaller ? "low" : "high");
  function why(given: number) {
    const values = { ...probe, given, answer };
    if (!isSmaller) return say(given < answer ? "highTooFar" : "highMoves", values);
    return say(given > answer ? "lowTooFar" : given === probe.middle ? "lowShort" : "lowMoves", values);
  }
  return askSpot({ say: say("askNarrow", probe), answer, why });
};
