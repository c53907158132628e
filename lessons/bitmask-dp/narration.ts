import { type Now, say } from "gaam";
import { optionsFor, pathOf, shownEnd, tourVia, winnerFor } from "./state.ts";
import { bitsOf, fullOf, type Input } from "./tours.ts";

const entryOf = (now: Now<Input>) => now.values("mask", "last");

export function tellPrev(now: Now<Input>) {
  const { prev, rest } = now.values("prev", "rest");
  const option = optionsFor(now, entryOf(now)).find((each) => each.prev === prev);
  if (!option) return say("noOption", { prev, rest: bitsOf(now.input, rest) });
  return say(winnerFor(now, entryOf(now))?.prev === prev ? "better" : "noBetter", option);
}

export function tellEntry(now: Now<Input>) {
  const [entry, { length: count }] = [entryOf(now), optionsFor(now, entryOf(now))];
  const winner = winnerFor(now, entry);
  const key = winner?.prev === 0 ? "direct" : count === 1 ? "forced" : "chosen";
  return say(key, { ...winner, count, bits: bitsOf(now.input, entry.mask) });
}

export function tellTour(now: Now<Input>) {
  const [values, shortest] = [tourVia(now, now.number("end")), now.number("shortest")];
  const isBest =
    values.end === 1 || now.asOf(now.variable("end").writtenAt ?? 1).number("shortest") > shortest;
  return say(isBest ? "tourBest" : "tourNoBetter", { ...values, shortest });
}

export function tellDone(now: Now<Input>) {
  const route = [...pathOf(now, { mask: fullOf(now.input), last: shownEnd(now) ?? 0 }), 0].join(", ");
  return say(now.input.cities.length > 1 ? "done" : "alone", { route, length: now.result.number });
}
