import { type Check, fail, type Now, shown, upTo } from "gaam";
import { lengthIn, tableOf } from "./state.ts";
import { bitsOf, distance, type Entry, fullOf, type Input, isPossible, shortestByOrders } from "./tours.ts";

const truthFor = (input: Input, entry: Entry) =>
  isPossible(entry) ? shortestByOrders(input, entry) : Number.POSITIVE_INFINITY;

function checkEntry(now: Now<Input>, entry: Entry) {
  const [slot, truth] = [tableOf(now).at(entry.mask, entry.last), truthFor(now.input, entry)];
  const values = { bits: bitsOf(now.input, entry.mask), last: entry.last, cell: shown(lengthIn(slot)) };
  if (lengthIn(slot) === truth) return undefined;
  return isPossible(entry) ? fail("wrongEntry", { ...values, truth }, slot) : fail("noPath", values, slot);
}

export const shortestPath: Check<Input> = (now) => checkEntry(now, now.values("mask", "last"));

export const wholeTable: Check<Input> = (now) =>
  upTo(fullOf(now.input) + 1)
    .flatMap((mask) => now.input.cities.map((_, last) => checkEntry(now, { mask, last })))
    .find(Boolean);

export const shortestSoFar: Check<Input> = (now) => {
  const [{ input }, end, slot] = [now, now.number("end"), now.variable("shortest")];
  const tours = input.cities.map(
    (_, last) => truthFor(input, { mask: fullOf(input), last }) + distance(input, last, 0),
  );
  const truth = Math.min(...tours.slice(0, end + 1));
  return (
    lengthIn(slot) !== truth && fail("wrongTour", { end, cell: shown(lengthIn(slot)), truth: shown(truth) })
  );
};
