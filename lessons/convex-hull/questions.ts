import { type Ask, askSpot, type Now, say } from "gaam";
import { bendOf, type Input, nameOf, pointsIn, pushesSoFar } from "./sweep.ts";

/** Questions take turns by the point in hand, so that one does not give the other away. */
const asksWay = (now: Now<Input>) => pushesSoFar(now).filter((step) => step < now.step).length % 2 === 1;

export const askWay: Ask<Input> = (now) => {
  const facts = bendOf(now);
  return (
    asksWay(now) && {
      kind: "choice",
      say: say("askWay", facts),
      choices: { left: say("isLeft"), right: say("isRight"), straight: say("isStraight") },
      choice: facts.way,
      why: () => say(facts.way, facts),
    }
  );
};

export const askPush: Ask<Input> = (now) => {
  const [facts, from] = [bendOf(now), pushesSoFar(now).at(-2)];
  if (asksWay(now)) return facts.size > 2 && askWay(now);
  const before = pointsIn(now.asOf(from ?? 1).variable("chain")).map((point) => nameOf(now, point));
  const why = (given: string) =>
    say(before.indexOf(given) > before.indexOf(facts.b) ? "goes" : "stays", {
      ...facts,
      given,
      next: before[before.indexOf(given) + 1] ?? facts.c,
    });
  return (
    before.length > 1 && askSpot({ say: say("askJoin", facts), from, answer: facts.b, among: before, why })
  );
};
