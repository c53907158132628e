import { type Ask, askSpot, say } from "gaam";
import { type Input, optionsOf } from "./play.ts";
import { additionAt, grundyAt, losingOptions, numbersAt, pilesAdded } from "./state.ts";

/** Whether a position wins, or, at every other winning one, with which move. */
export const askOutcome: Ask<Input> = (now) => {
  const [x, from] = [now.number("x"), now.variable("x").writtenAt];
  const [options, good] = [optionsOf(now.input, x), losingOptions(now, x)];
  const [left] = good;
  if (left !== undefined && options.length > good.length && x % 2 === 0)
    return askSpot({
      say: say("askMove", { x }),
      from,
      answer: left,
      why: (given) => say(options.includes(given) ? "whyGift" : "whyNoMove", { x, given, left }),
      tie: (given) => good.includes(given) && say("tieMove", { given }),
    });
  return (
    options.length > 0 && {
      kind: "choice",
      say: say("askOutcome", { x }),
      from,
      choices: { wins: say("choiceWins"), loses: say("choiceLoses") },
      choice: left === undefined ? "loses" : "wins",
      why: () => (left === undefined ? say("losing", { x }) : say("winning", { x, left, take: x - left })),
    }
  );
};

export const askNumber: Ask<Input> = (now) => {
  const [values, from] = [numbersAt(now), now.variable("x").writtenAt];
  const seen = optionsOf(now.input, values.x).map((left) => grundyAt(now, left));
  const why = (given: number) => say(seen.includes(given) ? "whySeen" : "whyLeast", { ...values, given });
  return (
    seen.length > 1 && { kind: "number", say: say("askNumber", values), from, number: values.value, why }
  );
};

export const askTotal: Ask<Input> = (now) => {
  const values = additionAt(now);
  const why = () => say("whyTotal", values);
  return pilesAdded(now) > 1 && { kind: "number", say: say("askTotal", values), number: values.total, why };
};
