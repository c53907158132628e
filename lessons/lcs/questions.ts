import { type Ask, askSpot, say, spotAt } from "gaam";
import { cellLeft, cellNow } from "./state.ts";
import type { Input, Place } from "./subsequences.ts";

/** Past the first row: where the letters match, and along the diagonal. */
export const askCell: Ask<Input> = (now) => {
  const [values, from] = [cellNow(now), now.variable("j").writtenAt];
  const { i, j, ofA, ofB, cell } = values;
  const why = (given: number) =>
    say(ofA === ofB ? "whyMatch" : given === cell + 1 ? "noGain" : "whyDiffer", values);
  return (
    i > 1 &&
    (ofA === ofB || i === j) && { kind: "number", say: say("askCell", values), from, number: cell, why }
  );
};

export const askMove: Ask<Input> = (now) => {
  const values = cellLeft(now);
  const { i, j, ofA, ofB, cell, above, left } = values;
  const moves: { to: Place; kept: number }[] = [
    { to: [i - 1, j - 1], kept: ofA === ofB ? cell : Number.NaN },
    { to: [i - 1, j], kept: above },
    { to: [i, j - 1], kept: left },
  ];
  const answer = moves.find(({ to }) => to[0] === now.number("i") && to[1] === now.number("j"));
  if (!answer) return undefined;
  return askSpot({
    say: say("askMove", values),
    from: now.running("walk_back").calledAt,
    answer,
    among: moves,
    name: ({ to }) => spotAt(...to),
    why: ({ kept }) =>
      Number.isNaN(kept) ? say("notDiagonal", values) : say("notDrop", { ...values, kept }),
    tie: ({ kept }) => kept === cell && say("tieMove", values),
  });
};
