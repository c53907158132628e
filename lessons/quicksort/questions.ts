import { type Ask, askSpot, say } from "gaam";
import { type Input, moveOf, pivotOf, rangeOf } from "./calls.ts";

const WHY_THERE = { smaller: "whySmaller", equal: "whyEqual", larger: "whyLarger" };

/** The first partition teaches where an item goes, and the later ones what becomes of `i`. */
export const askMove: Ask<Input> = (now) => {
  const { from, after, zone, told } = moveOf(now);
  if (now.calls("partition").length === 1)
    return askSpot({
      say: say("askCell", told),
      from,
      answer: told.place,
      why: () => say(WHY_THERE[zone], told),
    });
  const why = () => say(zone === "larger" ? "iStays" : "iMoves", told);
  return (
    rangeOf(now.running("partition")).size > 2 && {
      kind: "number",
      say: say("askI", told),
      from,
      number: after.i,
      why,
    }
  );
};

export const askPlace: Ask<Input> = (now) => {
  const [drawn, from] = [pivotOf(now), now.running("quicksort").calledAt];
  const why = () => say("countSmaller", drawn);
  return drawn.size > 2 && { kind: "number", say: say("askPlace", drawn), from, number: drawn.place, why };
};
