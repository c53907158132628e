import { type Ask, type Now, type Question, say } from "gaam";
import { firstOf, type Input, visitOf, walkOf } from "./walks.ts";

/** Before a call's first visit: which cells will it visit in all? */
function askWalk(now: Now<Input>, name: "add" | "prefix_sum"): Question | undefined {
  const { place, count, calledAt } = visitOf(now, name);
  if (count !== 1) return undefined;
  const walk = walkOf(now, calledAt, now.last.step);
  const fault = (index: number) => (name === "add" ? "notCovering" : index > place ? "tooFar" : "inside");
  function why(given: readonly string[]) {
    const index = given.map(Number).find((each) => !walk.includes(each)) ?? place;
    const holder = walk.findLast((each) => each >= index) ?? place;
    return say(fault(index), { place, index, holder, first: firstOf(index) });
  }
  const asked = say(name === "add" ? "askClimb" : "askTake", { place, count: walk.length });
  return { kind: "spots", say: asked, from: calledAt, spots: walk.map(String), why };
}

export const askClimb: Ask<Input> = (now) => askWalk(now, "add");

export const askTake: Ask<Input> = (now) => askWalk(now, "prefix_sum");

/** A cell is whole once its last place has been added. The shortest are too easy to ask about. */
export const askCell: Ask<Input> = (now) => {
  const { place, calledAt } = visitOf(now, "add");
  const value = now.variable("tree").at(place).number;
  const why = () => say("whyCell", { first: firstOf(place), place, value });
  const isAsked = place % 2 === 0 && place > 2;
  return isAsked && { kind: "number", say: say("askCell", { place }), from: calledAt, number: value, why };
};
