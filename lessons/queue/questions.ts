import { type Ask, askSpot, type Saying, say } from "gaam";
import { type Input, passOf } from "./passes.ts";

const ADDING: Record<string, Saying> = { add: say("isAdded"), full: say("isRefused") };
const TAKING: Record<string, Saying> = { take: say("isTaken"), empty: say("isNothing") };
const STATES = { add: "wasEmpty", empty: "wasEmpty", take: "wasFull", full: "wasFull" };

export const ask: Ask<Input> = (now) => {
  const { outcome, values, isFirst, hadMet } = passOf(now);
  // Before the first request there is no earlier event at which to show the ring.
  if (isFirst) return undefined;
  if (hadMet) {
    const isAdding = outcome === "add" || outcome === "full";
    return {
      kind: "choice",
      say: say(isAdding ? "askAdd" : "askTake", values),
      choices: isAdding ? ADDING : TAKING,
      choice: outcome,
      why: () => say(STATES[outcome], values),
    };
  }
  if (outcome === "take")
    return { kind: "number", say: say("askItem"), number: values.item, why: () => say("oldest", values) };
  const why = (given: number) => say(given === values.cell ? "notNewest" : "oneOn", values);
  return askSpot({ say: say("askTail", values), answer: values.next, why });
};
