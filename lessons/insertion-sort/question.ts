import { type Ask, askSpot, say, upTo } from "gaam";
import { type Input, insertion } from "./state.ts";

export const askLanding: Ask<Input> = (now) => {
  const facts = insertion(now);
  const { i, item, to } = facts;
  /** The nearest item that would be on the wrong side of it, or equal to it, if it landed there. */
  const neighbour = (index: number) => now.numbers("values")[index < to ? index : index - 1] ?? 0;
  return askSpot({
    say: say("ask", facts),
    from: now.variable("i").writtenAt,
    answer: to,
    among: upTo(i + 1),
    why: (index) => say(index < to ? "tooFar" : "tooNear", { item, index, value: neighbour(index) }),
    tie: (index) => neighbour(index) === item && say("tie", facts),
  });
};
