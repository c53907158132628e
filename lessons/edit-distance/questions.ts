import { type Ask, askSpot, say, spotAt } from "gaam";
import type { Input } from "./alignments.ts";
import { cellAt, endingsAt, latestEdit } from "./state.ts";

/** Where the letters match, and along the diagonal. */
export const askCell: Ask<Input> = (now) => {
  const [[i = 0, j = 0], from] = [now.cell, now.variable("j").writtenAt];
  const values = cellAt(now, i, j);
  const { top, bottom, pair, cell } = values;
  function why(given: number) {
    if (top === bottom) return say(given === pair + 1 ? "free" : "whyMatch", values);
    return say(given === cell - 1 ? "unpaid" : "whyCell", values);
  }
  return (
    (top === bottom || i === j) && { kind: "number", say: say("askCell", values), from, number: cell, why }
  );
};

export const askEdit: Ask<Input> = (now) => {
  const values = latestEdit(now);
  const endings = endingsAt(now, values.i, values.j);
  const answer = endings.find(({ edit }) => edit === values.edit);
  if (!answer || endings.length < 2) return undefined;
  return askSpot({
    say: say("askEdit", values),
    from: now.running("walk_back").calledAt,
    answer,
    among: endings,
    name: ({ from }) => spotAt(...from),
    why: ({ edit, rest, total }) => say(`not${edit}`, { ...values, rest, total }),
    tie: ({ total }) => total === values.cell && say("tieEdit", values),
  });
};
