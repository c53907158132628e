import { array, type Cell, centreOf, type Picture, Sheet, spanning, stacked } from "gaam";
import { type Input, passOf, windowsOf } from "./windows.ts";

const [ARC, STAIR] = [34, 11];

/** Under the array, each pass leaves its window as a thin bar, so that both ends are seen to go only rightwards. */
export const picture: Picture<Input> = (now, { cellOf, blames }) => {
  const [{ values }, { left, right, last, best }] = [
    now.input,
    now.variables("left", "right", "last", "best"),
  ];
  const windows = windowsOf(now).filter(
    (each) => each.step <= now.step && each.left in values && each.right in values,
  );
  const longest = windows.find((each) => each.right - each.left + 1 === best.number);
  const isLive = !now.finished && right.number in values;
  const shown = isLive ? { left: left.number, right: right.number } : now.finished ? longest : undefined;
  const seen = isLive && now.variable("value").isNewerThan(right) ? passOf(now).seen : -1;

  const cells = values.map((_, index): Cell => {
    const cell = cellOf(now.variable("values").at(index));
    if (cell.look === "bad") return cell;
    if (isLive && index === right.number) return { ...cell, look: "now" };
    if (index === seen) return { ...cell, look: "read" };
    const isInside = shown && index >= shown.left && index <= shown.right;
    return {
      ...cell,
      look: isLive && index < left.number ? "done" : "plain",
      fill: isInside ? "nowSoft" : undefined,
    };
  });
  const row = array(cells, {
    margin: 20,
    pointers: [
      isLive && { name: "left", index: left.number, tone: blames(left) ? "bad" : undefined },
      isLive && { name: "right", index: right.number },
    ],
  });
  const over = (first: number, end: number) => spanning(row.boxOf(first), row.boxOf(end));
  if (shown && shown.left in values && shown.left <= shown.right)
    row.outline({ id: "window", ...over(shown.left, shown.right) }, "now", 2.5);
  const sheet = new Sheet().put(row, 0, ARC);
  if (seen in values && seen < right.number) {
    const [from, to] = [centreOf(row.boxOf(right.number)).x, centreOf(row.boxOf(seen)).x];
    sheet.line(`M${from} ${ARC}C${from} -4 ${to} -4 ${to} ${ARC}`, "readInk", 2, seen < passOf(now).was);
  }

  const top = sheet.height + 4;
  for (const [at, each] of windows.entries()) {
    const box = {
      ...over(Math.min(each.left, each.right), each.right),
      y: top + at * STAIR,
      height: STAIR - 3,
      radius: 3,
    };
    sheet.patch(box, each === longest ? "now" : "shade");
  }
  sheet.height = top + values.length * STAIR + 26;
  const label = best.isSet ? `best = ${best.text}` : "";
  sheet.text(sheet.width / 2, sheet.height - 11, label, blames(best) ? "bad" : "nowInk", { bold: true });

  const keys = [...new Set(values)];
  const characters = Math.max(2, ...keys.map((key) => `${key}`.length));
  const options = { characters, indent: 56, indexes: false, spot: () => undefined };
  const headings = keys.map((key): Cell => ({ text: `${key}`, look: "plain", fill: "card", bold: true }));
  const places = keys.map(
    (key): Cell => (last.at(key).isSet ? cellOf(last.at(key)) : { text: "", look: "blank" }),
  );
  const table = stacked(
    [array(headings, { ...options, name: "value" }), array(places, { ...options, name: "last" })],
    0,
  );
  return stacked([sheet, table], 2);
};
