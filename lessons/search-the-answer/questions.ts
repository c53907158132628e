import { type Ask, askSpot, say, sum, upTo } from "gaam";
import { cutOf, type Input, outcomeOf } from "./trials.ts";

export const askProbe: Ask<Input> = (now) => {
  const facts = now.values("low", "high", "middle");
  const why = () => say("whyProbe", facts);
  return (
    now.calls("fits").length % 2 === 1 && {
      kind: "number",
      say: say("askProbe", facts),
      number: facts.middle,
      why,
    }
  );
};

/** One cut a trial is practice enough. */
export const askCut: Ask<Input> = (now) => {
  const [facts, { values }] = [cutOf(now), now.input];
  const totalTo = (end: number) => sum(values.slice(facts.from, end));
  return (
    facts.parts === 3 &&
    askSpot({
      say: say("askCut", facts),
      answer: facts.i,
      among: upTo(values.length, facts.from + 1),
      why: (given) =>
        given < facts.i
          ? say("tooEarly", { ...facts, total: totalTo(given + 1) })
          : say("tooLate", { ...facts, total: totalTo(given) }),
    })
  );
};

export const askEnd: Ask<Input> = (now) => {
  const facts = outcomeOf(now);
  return {
    kind: "choice",
    say: say("askEnd", facts),
    choices: { low: say("toLow", facts), high: say("toHigh", facts) },
    choice: now.variable("high").justWritten ? "high" : "low",
    why: () => say(facts.key, facts),
  };
};
