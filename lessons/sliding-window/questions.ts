import { type Ask, askSpot, say, upTo } from "gaam";
import { type Input, passOf, passStart } from "./windows.ts";

/** Asked in the same words whether the old copy is inside the window or behind it. */
export const askStart: Ask<Input> = (now) => {
  const [facts, from] = [passOf(now), passStart(now)];
  const { left, right, seen, was } = facts;
  const fault = (given: number) => {
    if (given < was) return "neverBack";
    return given <= seen ? "stillTwice" : "tooShort";
  };
  return askSpot({
    say: say("askStart", facts),
    from,
    answer: left,
    among: upTo(right + 1),
    why: (given) => say(fault(given), facts),
  });
};

export const askMeasure: Ask<Input> = (now) => {
  const [facts, from] = [passOf(now), passStart(now)];
  const { seen, was, right, best } = facts;
  if (seen >= 0) return seen < was && askStart(now);
  const why = () => say("whyBest", facts);
  return (
    right > 0 && right % 2 === 0 && { kind: "number", say: say("askBest", facts), from, number: best, why }
  );
};
