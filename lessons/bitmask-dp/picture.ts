import { beside, type Picture, Sheet, shown, spotAt, stacked, upTo } from "gaam";
import { cityMap, distanceTable } from "./map.ts";
import { filling, lengthIn, optionsFor, pathOf, shownEnd, tableOf } from "./state.ts";
import { bitsOf, fullOf, type Input, isPossible } from "./tours.ts";

const [COLUMN, ROW, HEADER] = [32, 25, 40];

export const picture: Picture<Input> = (now, { blames }) => {
  const [{ input }, best, end, n] = [now, tableOf(now), shownEnd(now), now.input.cities.length];
  const [working, { prev, rest }] = [filling(now), now.variables("prev", "rest")];
  const entry = end === undefined ? working : { mask: fullOf(input), last: end };
  const options = working && prev.isNewerThan(rest) ? optionsFor(now, working) : [];
  const read = options.filter((option) => option.prev <= prev.number);

  const left = 34 + 9 * Math.max(4, n);
  const table = new Sheet(left + n * COLUMN, HEADER + 2 ** (n - 1) * ROW);
  // City 0 is on the right, as its bit is, so a row's cells lie where its mask has 1s.
  const columns = upTo(n).reverse();
  table.text(left - 6, HEADER - 11, "mask", "muted", { align: "right", size: 14 });
  table.text(left + (n * COLUMN) / 2, 9, "last", "muted", { size: 14 });
  for (const [at, last] of columns.entries())
    table.text(left + (at + 0.5) * COLUMN - 1, HEADER - 11, last, last === entry?.last ? "nowInk" : "muted");
  const lines = upTo(2 ** (n - 1)).map((row) => {
    const [mask, y, middle] = [2 * row + 1, HEADER + row * ROW, HEADER + (row + 0.5) * ROW - 1];
    const tone = mask === entry?.mask ? "nowInk" : mask === read[0]?.rest ? "readInk" : "ink";
    table.text(18, middle, mask, "muted", { align: "right", size: 13 });
    table.text(left - 6, middle, bitsOf(input, mask), tone, { align: "right", bold: tone !== "ink" });
    const texts = columns.map((last, at) => {
      const slot = best.at(mask, last);
      const isKnown = Number.isFinite(lengthIn(slot));
      if (!isPossible({ mask, last }) && !isKnown && !blames(slot)) return "";
      const isRead = read.some((option) => option.rest === mask && option.prev === last);
      const isNow = (mask === entry?.mask && last === entry.last) || slot.justWritten;
      const look = blames(slot) ? "bad" : isNow ? "now" : isRead ? "read" : isKnown ? "plain" : "blank";
      const [name, text] = [spotAt(mask, last), slot.isSet ? shown(lengthIn(slot)) : ""];
      const box = { x: left + at * COLUMN, y, width: COLUMN - 2, height: ROW - 2 };
      table.cell(name, box, { text, look, slot, name });
      return text;
    });
    return [`${bitsOf(input, mask)} |`, ...texts];
  });
  table.tables = [[["", ...columns.map(String)], ...lines]];
  table.mustBeLegible = true;

  const home = end ? [{ from: end, to: 0 }] : [];
  const tried = read.map((option) => ({ from: option.prev, to: option.last }));
  const route = entry ? [...pathOf(now, entry), ...home.map(({ to }) => to)] : [];
  const map = cityMap(input, { mask: entry?.mask ?? 1, route, tried });
  return beside([table, stacked([map, distanceTable(input, [...tried, ...home])])], 8);
};
