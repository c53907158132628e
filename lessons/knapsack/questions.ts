import { type Now, type Question, say } from "gaam";
import { decided, filling, wasTaken } from "./state.ts";
import type { Input } from "./subsets.ts";

const spot = (row: number, column: number) => `(${row}, ${column})`;

/** In each row after the first: where the item first fits, and the last two columns. */
export function askCell(now: Now<Input>): Question | undefined {
  const choices = filling(now);
  if (!choices || choices.i < 2 || choices.room < 0) return undefined;
  const { i, w, room, cell, leave, take } = choices;
  const from = now.variable("w").writtenAt;
  if (w === now.input.capacity - 1) {
    return {
      kind: "spots",
      say: say("askRest", choices),
      from,
      spots: [spot(i - 1, room)],
      why: ([given]) => say(given === spot(i, room) ? "sameRow" : "whyRest", choices),
    };
  }
  if (room > 0 && w < now.input.capacity) return undefined;
  return {
    kind: "number",
    say: say("askCell", choices),
    from,
    number: cell,
    why: (given) => say(given === leave ? "notLeave" : given === take ? "notTake" : "whyCell", choices),
  };
}

export function askWalk(now: Now<Input>): Question | undefined {
  const choices = decided(now);
  const { i, w, room, cell, take } = choices;
  const isTaken = wasTaken(now);
  if (room < 0 || room === w) return undefined;
  return {
    kind: "spots",
    say: say("askWalk", choices),
    from: now.variable("i").writtenAt,
    spots: [spot(i - 1, isTaken ? room : w)],
    among: Array.from({ length: now.input.capacity + 1 }, (_, column) => spot(i - 1, column)),
    why: () => say(isTaken ? "whyTaken" : "whyLeft", choices),
    tie: ([given]) => (take === cell && given === spot(i - 1, room) ? say("tieWalk", choices) : undefined),
  };
}
