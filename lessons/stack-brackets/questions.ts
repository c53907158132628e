import { type Ask, askSpot, say, upTo } from "gaam";
import { depthOf, endingOf, type Input, isOpener, passAt } from "./brackets.ts";

export const askDepth: Ask<Input> = (now) => {
  const depth = depthOf(now);
  return (
    now.number("i") === 0 &&
    now.last.result.number < 0 && {
      kind: "number",
      say: say("askDepth"),
      number: depth,
      why: () => say("deepest", { depth }),
    }
  );
};

export const askPartner: Ask<Input> = (now) => {
  const { i = 0, before = [], popped: top = 0 } = passAt(now) ?? {};
  const fault = (given: number) => {
    if (!isOpener(now.input.text[given])) return "notOpener";
    return before.includes(given) ? "wouldCross" : "taken";
  };
  const why = (given: number) => say(fault(given), { given, top });
  return i > 1 && askSpot({ say: say("askPartner", { i }), answer: top, among: upTo(i), why });
};

export const askEnding: Ask<Input> = (now) => {
  const { key, values } = endingOf(now);
  return {
    kind: "choice",
    say: say("askEnding"),
    choices: {
      balanced: say("isBalanced"),
      wrongKind: say("isWrongKind"),
      unopened: say("isUnopened"),
      unclosed: say("isUnclosed"),
    },
    choice: key,
    why: () => say(key, values),
  };
};
