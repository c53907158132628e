import { type Ask, say } from "gaam";
import { crossingOf, givenOf, type Input, touchOf } from "./sweep.ts";

/** Asked before anything is listed, so that the sorted list cannot give it away. */
export const askTie: Ask<Input> = ({ input }) => {
  const time = touchOf(input);
  if (time === undefined) return undefined;
  const choices = { start: say("theStart"), end: say("theEnd") };
  return {
    kind: "choice",
    say: say("askTie", { time }),
    from: 1,
    choices,
    choice: "end",
    why: () => say("whyTie", { time }),
  };
};

/** Asked of every third event, if it is the last at its time: which intervals after a start, how many after an end. */
export const askCrossing: Ask<Input> = (now) => {
  const facts = crossingOf(now);
  const { time, change, count, at, waiting } = facts;
  if (waiting > 0 || at % 3 !== 1) return undefined;
  if (change < 0)
    return { kind: "number", say: say("askCount", facts), number: count, why: () => say("whyCount", facts) };
  const given = givenOf(now.input);
  const spots = given.filter(({ start, end }) => start <= time && time < end).map(({ name }) => name);
  function why(picked: readonly string[]) {
    const wrong = given.find(({ name }) => picked.includes(name) && !spots.includes(name));
    if (!wrong) return say("whyCount", facts);
    return say(wrong.start > time ? "notYet" : "over", { ...wrong, time });
  }
  return { kind: "spots", say: say("askWhich", facts), spots, why };
};
