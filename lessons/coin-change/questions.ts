import { type Ask, askSpot, say, upTo } from "gaam";
import { greedOf, type Input, kindsOf } from "./payments.ts";
import { cellAt, cellLeft } from "./state.ts";

/** Where there is a choice of coins: first which cells matter, and from then on the cell's value. */
export const askCell: Ask<Input> = (now) => {
  const [values, from] = [cellAt(now, now.number("x")), now.variable("x").writtenAt];
  const { x, count } = values;
  const fitting = kindsOf(now.input).filter((coin) => coin <= x);
  if (fitting.length < 2) return undefined;
  if (x === kindsOf(now.input).at(-1)) {
    const spots = fitting.map((coin) => `${x - coin}`);
    const why = () => say("whyRests", { x, rests: spots.join(", ") });
    return { kind: "spots", say: say("askRests", { x, count: spots.length }), from, spots, why };
  }
  const { taken, left } = greedOf(now.input, x);
  function why(given: number) {
    const key =
      given === count - 1 ? "uncounted" : left === 0 && given === taken.length ? "notGreed" : "whyCell";
    return say(key, { ...values, before: count - 1 });
  }
  return Number.isFinite(count) && { kind: "number", say: say("askCell", values), from, number: count, why };
};

export const askWalk: Ask<Input> = (now) => {
  const values = cellLeft(now);
  return askSpot({
    say: say("askWalk", values),
    // Before the pass's two statements.
    from: now.step - 2,
    answer: values.rest,
    among: upTo(now.input.amount + 1),
    why: () => say("whyWalk", values),
  });
};
