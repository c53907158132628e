import { type Ask, askSpot, say } from "gaam";
import { apart, type Input, isFloor, nameOf, type Place, placesOf } from "./map.ts";
import { freshlyPainted, inHand, isPainted, scanned, waiting } from "./state.ts";

export const askSeed: Ask<Input> = (now) => {
  const answer = scanned(now);
  const fault = (given: Place) =>
    !isFloor(now.input, given) ? "whyWall" : isPainted(now, given) ? "whyCounted" : undefined;
  return (
    now.number("rooms") > 1 &&
    askSpot<Place>({
      say: say("askSeed"),
      answer,
      among: placesOf(now.input),
      name: nameOf,
      why: (given) => say(fault(given) ?? "tieSeed", { ...given, seed: nameOf(answer) }),
      tie: (given) => !fault(given) && say("tieSeed", { ...given, seed: nameOf(answer) }),
    })
  );
};

/** Which cells get paint, or, where none does, what becomes of the stack. */
export const askSpread: Ask<Input> = (now) => {
  const [here, fresh, from] = [inHand(now), freshlyPainted(now), now.variable("c").writtenAt];
  const { length: number } = waiting(now);
  if (fresh.length === 0) {
    const why = () => say("whyStack", { ...here, number });
    return number > 0 && { kind: "number", say: say("askStack", here), from, number, why };
  }
  const spots = fresh.map(nameOf);
  function why(names: readonly string[]) {
    const given = placesOf(now.input).find(
      (place) => names.includes(nameOf(place)) && !spots.includes(nameOf(place)),
    );
    if (!given) return say("whyAll");
    return say(
      !isFloor(now.input, given) ? "whyWall" : apart(given, here) > 1 ? "whyFar" : "whyPainted",
      given,
    );
  }
  const asked = say(spots.length > 1 ? "askMany" : "askOne", { ...here, count: spots.length });
  return { kind: "spots", say: asked, from, spots, why };
};
