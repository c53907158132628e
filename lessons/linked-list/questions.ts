import { type Ask, askSpot, say } from "gaam";
import { chainFrom, givenTo, type Input, swipeOf, valueIn } from "./nodes.ts";

export const askEdited: Ask<Input> = (now) => {
  const { value, before, from, smaller } = swipeOf(now);
  const fault = (given: string) => {
    if (Number(given) === value) return "notItself";
    return Number(given) > value ? "tooFar" : "tooSoon";
  };
  return (
    before.length > 0 &&
    askSpot({
      say: say("askEdited", { value }),
      from,
      answer: `${smaller ?? "head"}`,
      among: ["head", ...before.map(String)],
      why: (given) => say(fault(given), { value, given, smaller: smaller ?? 0 }),
    })
  );
};

export const askTarget: Ask<Input> = (now) => {
  const [[value = 0, target], given] = [
    chainFrom(now.variable("done")).map(valueIn),
    givenTo(now).map(valueIn),
  ];
  if (target !== undefined) {
    const why = () => say("notPrevious", { value, target });
    return askSpot({ say: say("askTarget", { value }), answer: target, why });
  }
  return {
    kind: "choice",
    say: say("askTarget", { value }),
    choices: {
      nothing: say("toNothing"),
      head: say("toHead"),
      ...(given.length > 1 && { last: say("toLast", { last: given.at(-1) ?? 0 }) }),
    },
    choice: "nothing",
    why: () => say("becomesLast", { value }),
  };
};
