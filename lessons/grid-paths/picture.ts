import { board, type Picture, type Square, stacked } from "gaam";
import { gallery } from "./gallery.ts";
import { goalOf, type Input, isWall, type Place, pathsTo, sizeOf } from "./paths.ts";
import { inHand, tableOf } from "./state.ts";

const SIDE = 56;

export const picture: Picture<Input> = (now, { text, blames }) => {
  const [{ input }, { n, m }, ways] = [now, sizeOf(now.input), tableOf(now)];
  const isFull = now.calls("fill_table")[0]?.returnedAt !== undefined;
  const here = isFull ? goalOf(input) : inHand(now);
  const isFilled = ({ r, c }: Place) => isFull || ways.at(r, c).writtenAt !== undefined;
  const isSum = here !== undefined && isFilled(here) && !isWall(input, here) && here.r + here.c > 0;
  const sources = (
    isSum
      ? [
          { r: here.r - 1, c: here.c },
          { r: here.r, c: here.c - 1 },
        ]
      : []
  ).filter(({ r, c }) => input.walls[r]?.[c] === 0);

  function square(r: number, c: number): Square {
    const [place, slot] = [{ r, c }, ways.at(r, c)];
    const isHere = r === here?.r && c === here.c;
    const toggled = input.walls.map((line, at) => (at === r ? line.with(c, 1 - (line[c] ?? 0)) : line));
    const click = { label: text("toggle", place), action: { input: { walls: toggled } } };
    const count = isFilled(place) && slot.isSet ? { text: slot.text } : undefined;
    const stroke = isHere ? "now" : undefined;
    if (blames(slot)) return { text: slot.text, slot, fill: "bad", ink: "card", bold: true };
    if (isWall(input, place)) return { ...count, symbol: "#", fill: "muted", ink: "card", stroke, click };
    if (!count) return { symbol: ".", fill: "card", stroke, click };
    if (isHere) return { ...count, slot, fill: "nowFill", ink: "onNow", bold: true };
    const isRead = slot.justRead || sources.some((source) => source.r === r && source.c === c);
    return { ...count, slot, fill: isRead ? "read" : "cell" };
  }

  const axes = { row: here?.r };
  const { sheet, boxAt, centreAt } = board(n, m, {
    side: SIDE,
    axes,
    hasSpots: true,
    hasLines: true,
    square,
  });
  if (here) {
    sheet.focus = boxAt(here.r, here.c);
    for (const { r, c } of sources) {
      const partWay = (share: number) => centreAt(r + (here.r - r) * share, c + (here.c - c) * share);
      sheet.arrow(partWay(0.32), partWay(0.68), "ink");
    }
  }

  const paths = isSum ? pathsTo(input, here) : [];
  const galleries = Object.entries({ D: "fromAbove", R: "fromLeft" }).map(([move, key]) => {
    const group = paths.filter((path) => path.endsWith(move));
    return gallery(input, isSum ? text(key, { count: group.length }) : "", group);
  });
  return stacked([sheet, ...galleries], 10);
};
