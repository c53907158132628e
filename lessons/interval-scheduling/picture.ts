import { type Look, type Picture, timeline } from "gaam";
import { type Given, type Input, intervalsIn, labelOf } from "./intervals.ts";
import { progressOf } from "./progress.ts";

/** The schedule at the foot, with room above it for the interval that it gives up. */
const LANE = 56;

export const picture: Picture<Input> = (now, { text, blames }) => {
  const { rows, seen, chosen, rest, replaced } = progressOf(now);
  const { chosen: slots, free_from: wall } = now.variables("chosen", "free_from");
  const [isTaking, current] = [slots.length > slots.before.length, now.finished ? undefined : seen.at(-1)];
  const blamed = intervalsIn(slots).flatMap((interval, at) =>
    blames(slots.at(at)) ? labelOf(interval) : [],
  );
  function lookOf(row: Given): Look {
    if ((row === current && blames("start")) || (chosen.includes(row) && blamed.includes(row.label)))
      return "bad";
    if (!chosen.includes(row)) return row === current ? "read" : seen.includes(row) ? "blank" : "plain";
    return row === current && (isTaking || wall.justWritten) ? "now" : "done";
  }

  const { sheet, area, xOf, bar, upright } = timeline(
    rows.map((row) => ({ ...row, id: `row${row.index}`, look: lookOf(row) })),
  );
  const [foot, lane] = [sheet.height, sheet.height + LANE - 14];
  sheet.height += LANE;
  sheet.line(`M0 ${foot}H${sheet.width}`, "shade");
  if (chosen.length > 0 && Math.abs(wall.number) < 1000 && !now.finished) {
    const [x, isBad] = [xOf(wall.number), blames(wall)];
    sheet.backdrop({ id: "busy", ...area, width: x - area.x, radius: 0 }, "nowSoft");
    sheet.line(upright(wall.number), isBad ? "bad" : "now", 2.5);
    // At a choice, the label's room goes to the exchange.
    const label = isTaking ? "" : `free_from=${wall.number}`;
    sheet.text(Math.min(x, sheet.width - 58), foot + 10, label, isBad ? "bad" : "nowInk", {
      id: "wall",
      size: 14,
    });
  }
  // Just short of each end, where they cross the intervals that end there and not those that start there.
  for (const { end } of now.finished ? chosen : [])
    sheet.line(`M${xOf(end) - Math.min(4, (xOf(end) - xOf(end - 1)) / 2)} ${area.y}V${lane + 13}`, "now", 2);
  sheet.words(area.x / 2 - 4, lane, text("best", { count: `${chosen.length + rest.length}` }));
  for (const [at, row] of [...chosen, ...rest].entries())
    bar(`best${at}`, row, lane, at < chosen.length ? lookOf(row) : "plain");
  if (isTaking && replaced) {
    const [from, to] = [xOf(replaced.end), xOf(chosen.at(-1)?.end ?? 0)];
    bar("replaced", replaced, lane - 25, "blank");
    if (from - to > 12) sheet.arrow({ x: from, y: lane }, { x: to + 2, y: lane }, "now");
  }
  return sheet;
};
