import { type Ask, say } from "gaam";
import { type Input, isWall, nameOf, placesOf } from "./paths.ts";
import { countsAt } from "./state.ts";

/** First which cells matter. From then on a cell's count, unless it is a plain copy along an edge. */
export const askCell: Ask<Input> = (now) => {
  const [{ input }, values, from] = [now, countsAt(now), now.variable("c").writtenAt];
  const { r, c, count, above, left } = values;
  if (isWall(input, values) || (r === 0 && c === 0)) return undefined;
  const first = placesOf(input).find((place) => place.r > 0 && place.c > 0 && !isWall(input, place));
  if (first?.r === r && first.c === c) {
    const spots = [nameOf({ r: r - 1, c }), nameOf({ r, c: c - 1 })];
    return {
      kind: "spots",
      say: say("askSources", values),
      from,
      spots,
      why: () => say("whySources", values),
    };
  }
  function why(given: number) {
    if (count === 0) return say("whyNone", values);
    return say(given === above + left + 1 ? "whyNoExtra" : "whySum", values);
  }
  const isCopy = (r === 0 || c === 0) && count > 0;
  return !isCopy && { kind: "number", say: say("askCount", values), from, number: count, why };
};
