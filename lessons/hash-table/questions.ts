import { type Ask, askSpot, say } from "gaam";
import { EMPTY, type Input, searchOf } from "./state.ts";

/** Asked for the first key, and again once the size has changed. */
export const askHome: Ask<Input> = (now) => {
  const { facts } = searchOf(now);
  const isFresh = facts.size !== now.input.size || now.calls("locate").length === 1;
  const why = () => say("remainder", facts);
  return isFresh && { kind: "number", say: say("askHome", facts), number: facts.home, why };
};

/** Where the latest search ends. It is put in the same words whether or not the search has to move on. */
export const askEnd: Ask<Input> = (now) => {
  const { held, facts } = searchOf(now);
  const answer = now.last.calls("locate")[now.calls("locate").length - 1]?.result.number ?? 0;
  const distance = (slot: number) => (slot - facts.home + facts.size) % facts.size;
  return askSpot({
    say: say(now.frame("grow") ? "askMove" : "askEnd", facts),
    answer,
    why(given) {
      if (distance(given) < distance(answer)) return say("taken", { given, other: held[given] ?? 0 });
      return say(held[answer] === EMPTY ? "freeEarlier" : "foundEarlier", { ...facts, slot: answer });
    },
  });
};

/** For the first event after a key's home, when the search has come to so many slots. */
export const askEndAt =
  (looks: number): Ask<Input> =>
  (now) =>
    searchOf(now).path.length === looks && askEnd(now);
