import { type Ask, askSpot, type Now, type Question, say } from "gaam";
import { crossingOf, firstCrossingsOf, type Input, stopOf } from "./turns.ts";

type Fate = "sift" | "pass" | "stop";

const REASONS = { sift: "whySift", pass: "whyPass", stop: "whyStop" };

function askFate(now: Now<Input>, p: number, choice: Fate): Question {
  const values = { p, square: p * p, n: now.input.n, first: firstCrossingsOf(now).get(p)?.p ?? p };
  return {
    kind: "choice",
    say: say("askFate", values),
    choices: { sift: say("doSift"), pass: say("doPass"), stop: say("doStop") },
    choice,
    why: () => say(REASONS[choice], values),
  };
}

export const askSift: Ask<Input> = (now) => now.number("p") > 2 && askFate(now, now.number("p"), "sift");

export const askPass: Ask<Input> = (now) => now.number("p") < 8 && askFate(now, now.number("p"), "pass");

export const askStop: Ask<Input> = (now) => stopOf(now).p > 2 && askFate(now, stopOf(now).p, "stop");

export const askFirst: Ask<Input> = (now) => {
  const { p, multiple, times } = crossingOf(now);
  const fault = (given: number) => {
    if (given % p !== 0) return "notMultiple";
    return given === p ? "notItself" : given < multiple ? "goneAlready" : "tooFar";
  };
  const why = (given: number) =>
    say(fault(given), { p, given, multiple, first: firstCrossingsOf(now).get(given)?.p ?? p });
  return p > 2 && times === p && askSpot({ say: say("askFirst", { p }), answer: multiple, why });
};
