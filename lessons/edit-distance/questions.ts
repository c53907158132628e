import { type Now, type Question, say } from "gaam";
import { before, type Input } from "./alignments.ts";
import { cellAt, endingsAt, latestEdit } from "./state.ts";

const spot = (place: readonly number[]) => `(${place.join(", ")})`;

/** Where the letters match, and along the diagonal. */
export function askCell(now: Now<Input>): Question | undefined {
  const [i = 0, j = 0] = now.cell;
  const values = cellAt(now, i, j);
  const { top, bottom, pair, cell } = values;
  if (top !== bottom && i !== j) return undefined;
  return {
    kind: "number",
    say: say("askCell", values),
    from: now.variable("j").writtenAt,
    number: cell,
    why(given) {
      if (top === bottom) return say(given === pair + 1 ? "free" : "whyMatch", values);
      return say(given === cell - 1 ? "unpaid" : "whyCell", values);
    },
  };
}

export function askEdit(now: Now<Input>): Question | undefined {
  const values = latestEdit(now);
  const { i, j, edit, cell } = values;
  const endings = endingsAt(now, i, j);
  if (endings.length < 2) return undefined;
  const picked = ([given]: readonly string[]) => endings.find(({ from }) => spot(from) === given);
  return {
    kind: "spots",
    say: say("askEdit", values),
    from: now.frame("walk_back")?.calledAt,
    spots: [spot(before(edit, i, j))],
    among: endings.map(({ from }) => spot(from)),
    why(given) {
      const { edit: other = "R", rest = 0, total = 0 } = picked(given) ?? {};
      return say(`not${other}`, { ...values, rest, total });
    },
    tie: (given) => (picked(given)?.total === cell ? say("tieEdit", values) : undefined),
  };
}
