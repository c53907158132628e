import { type Ask, askSpot, say, spotAt, upTo } from "gaam";
import { decided, filling, wasTaken } from "./state.ts";
import type { Input } from "./subsets.ts";

/** In each row after the first: where the item first fits, and the last two columns. */
export const askCell: Ask<Input> = (now) => {
  const [choices, from, { capacity }] = [filling(now), now.variable("w").writtenAt, now.input];
  if (!choices || choices.i < 2 || choices.room < 0) return undefined;
  const { i, w, room, cell, leave, take } = choices;
  if (w === capacity - 1) {
    const why = ([given]: readonly string[]) =>
      say(given === spotAt(i, room) ? "sameRow" : "whyRest", choices);
    return { kind: "spots", say: say("askRest", choices), from, spots: [spotAt(i - 1, room)], why };
  }
  const why = (given: number) =>
    say(given === leave ? "notLeave" : given === take ? "notTake" : "whyCell", choices);
  return (
    (room === 0 || w === capacity) && {
      kind: "number",
      say: say("askCell", choices),
      from,
      number: cell,
      why,
    }
  );
};

export const askWalk: Ask<Input> = (now) => {
  const choices = decided(now);
  const { i, w, room, cell, take } = choices;
  if (room < 0 || room === w) return undefined;
  return askSpot({
    say: say("askWalk", choices),
    from: now.variable("i").writtenAt,
    answer: wasTaken(now) ? room : w,
    among: upTo(now.input.capacity + 1),
    name: (column) => spotAt(i - 1, column),
    why: () => say(wasTaken(now) ? "whyTaken" : "whyLeft", choices),
    tie: (given) => take === cell && given === room && say("tieWalk", choices),
  });
};
