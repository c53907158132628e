import { type Now, onPassEnd, type Slot } from "gaam";
import { distance, type Entry, fullOf, has, type Input, isPossible, membersOf } from "./tours.ts";

export const LAST_DONE = onPassEnd("fill_table", 2);
export const PREV_TRIED = onPassEnd("fill_table", 3);
export const END_TRIED = onPassEnd("shortest_tour", 1);

/** In C++, infinity plus a distance is just a large number. */
export const lengthIn = ({ number }: Slot): number => (number >= 1e18 ? Number.POSITIVE_INFINITY : number);

/** Between the two functions, the table is only a returned value. */
export function tableOf(now: Now<Input>): Slot {
  const best = now.variable("best");
  return best.isSet ? best : (now.calls("fill_table")[0]?.result ?? best);
}

/** The entry that is being worked out. Python keeps `rest` until the next entry sets it. */
export function filling(now: Now<Input>): Entry | undefined {
  const { mask, last, rest } = now.variables("mask", "last", "rest");
  const isBegun = rest.isNewerThan(last) && rest.isNewerThan(mask) && mask.number <= fullOf(now.input);
  return isBegun && has(mask.number, last.number) ? { mask: mask.number, last: last.number } : undefined;
}

/** Each way to end an entry's path, with the length that the table gives it. */
export function optionsFor(now: Now<Input>, { mask, last }: Entry) {
  const [rest, best] = [mask ^ (1 << last), tableOf(now)];
  return membersOf(now.input, rest)
    .filter((prev) => isPossible({ mask: rest, last: prev }))
    .map((prev) => {
      const [before, road] = [lengthIn(best.at(rest, prev)), distance(now.input, prev, last)];
      return { rest, prev, last, before, road, total: before + road };
    });
}

export function winnerFor(now: Now<Input>, entry: Entry) {
  const length = lengthIn(tableOf(now).at(entry.mask, entry.last));
  return optionsFor(now, entry).find(({ total }) => Number.isFinite(total) && total === length);
}

/** The cities of an entry's path, read backwards from the table. Each move drops a city, so it ends. */
export function pathOf(now: Now<Input>, entry: Entry): number[] {
  const winner = winnerFor(now, entry);
  return [...(winner ? pathOf(now, { mask: winner.rest, last: winner.prev }) : []), entry.last];
}

/** The tour that goes home from `end`. */
export function tourVia(now: Now<Input>, end: number) {
  const [before, road] = [lengthIn(tableOf(now).at(fullOf(now.input), end)), distance(now.input, end, 0)];
  return { end, before, road, total: before + road };
}

/** The city that the tour on show goes home from: the one in hand, and at last the best. */
export function shownEnd(now: Now<Input>): number | undefined {
  const cities = membersOf(now.input, fullOf(now.input));
  return cities.find((end) =>
    now.finished ? tourVia(now, end).total === now.result.number : end > 0 && end === now.number("end"),
  );
}
