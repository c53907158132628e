import { type Ask, say, spotAt } from "gaam";
import { optionsFor, tourVia, winnerFor } from "./state.ts";
import { bitsOf, type Input } from "./tours.ts";

/** In city 1's column, which entries are read. Elsewhere, if there is a choice, what the entry becomes. */
export const askEntry: Ask<Input> = (now) => {
  const [entry, from] = [now.values("mask", "last"), now.variable("rest").writtenAt];
  const [options, winner] = [optionsFor(now, entry), winnerFor(now, entry)];
  if (!winner || winner.prev === 0) return undefined;
  const values = { ...winner, bits: bitsOf(now.input, entry.mask), rest: bitsOf(now.input, winner.rest) };
  if (entry.last === 1) {
    const spots = options.map(({ rest, prev }) => spotAt(rest, prev));
    const asked = say(spots.length > 1 ? "askSources" : "askSource", { ...values, count: spots.length });
    return { kind: "spots", say: asked, from, spots, why: () => say("whySources", values) };
  }
  const why = (given: number) =>
    say(options.some(({ total }) => total === given) ? "whyNotBest" : "whyEntry", values);
  return (
    options.length > 1 && { kind: "number", say: say("askEntry", values), from, number: winner.total, why }
  );
};

export const askTour: Ask<Input> = (now) => {
  const values = tourVia(now, now.number("end"));
  const why = (given: number) => say(given === values.before ? "whyHome" : "whyTour", values);
  return values.end === 1 && { kind: "number", say: say("askTour", values), number: values.total, why };
};
