import { around, array, type Cell, type Picture, Sheet, spanning, type Tone, textWidth, upTo } from "gaam";
import { type Input, isAnswered, pathOf } from "./pairs.ts";

const ROW = 28;
const [TOO_SMALL, TOO_LARGE] = ["group0", "group2"] as const;

/** The array heads a table of all pairs: a row for each left item, and a column for each right one. */
export const picture: Picture<Input> = (now, { blames }) => {
  const { values, target } = now.input;
  const [count, path, slots] = [values.length, pathOf(now, values.length + 1), now.variable("values")];
  const { left, right } = path.at(-1) ?? { left: 0, right: count - 1 };

  // A pair goes with whichever of its two items was dropped first.
  const strips = new Map<number, { first: [number, number]; last: [number, number]; fill: Tone }>();
  let [from, to] = [0, count - 1];
  for (const place of path) {
    for (; from < Math.min(place.left, to); from++)
      strips.set(from, { first: [from, from + 1], last: [from, to], fill: TOO_SMALL });
    for (; to > Math.max(place.right, from); to--)
      strips.set(to, { first: [from, to], last: [to - 1, to], fill: TOO_LARGE });
  }

  const items = values.map((value, index): Cell => {
    const [slot, fill] = [slots.at(index), strips.get(index)?.fill ?? "card"] as const;
    const isChosen = isAnswered(now) && (index === left || index === right);
    const look = blames(slot) ? "bad" : isChosen ? "now" : slot.justRead ? "read" : "plain";
    return {
      text: `${value}`,
      look,
      fill,
      stroke: look === "plain" && fill === "card" ? "muted" : undefined,
    };
  });
  const pitch = Math.max(46, ...values.map((value) => textWidth(`${value} +`, 15) + 8));
  const pointers = Object.entries({ left, right }).map(
    ([name, index]) => path.length > 0 && index in values && { name, index },
  );
  const cells = array(items, {
    pitch,
    pointers,
    margin: Math.max(8, (290 - Math.max(1, count) * pitch) / 2),
  });
  const sheet = new Sheet().put(cells);
  const boxOf = (row: number, column: number) => ({
    ...cells.boxOf(column),
    y: cells.height + 2 + row * ROW,
    height: ROW - 3,
  });
  for (const [index, { first, last, fill }] of strips)
    sheet.patch({ id: `strip${index}`, ...spanning(boxOf(...first), boxOf(...last)) }, fill);

  function drawPair(row: number, column: number): string {
    const [box, text] = [boxOf(row, column), `${(values[row] ?? 0) + (values[column] ?? 0)}`];
    const isCurrent = path.length > 0 && row === left && column === right;
    const isBad = (blames(slots.at(row)) && blames(slots.at(column))) || (isCurrent && blames("total"));
    const isTried = path.some((place) => place.isTried && place.left === row && place.right === column);
    const isOut = row < left || column > right;
    if (isBad || (isTried && isCurrent))
      sheet.cell(`${row}:${column}`, box, { text, look: isBad ? "bad" : "now" });
    else if (isTried || isOut)
      sheet.text(box.x + box.width / 2, box.y + 12.5, text, isTried ? "ink" : "muted", {
        size: 14,
        bold: isTried,
      });
    else sheet.patch(box, "blank", { stroke: isCurrent ? "now" : "shade", strokeWidth: isCurrent ? 2 : 1 });
    if (isTried && !isCurrent) sheet.outline(box, "ink", 1.5);
    if (isCurrent) sheet.focus = box;
    return isTried ? text : isOut ? "x" : "?";
  }

  const rows = values.slice(0, -1).map((value, row) => {
    const [{ x, y }, bold] = [boxOf(row, row + 1), row === left];
    sheet.text(x - 6, y + 12.5, `${value} +`, bold ? "nowInk" : "muted", { align: "right", bold });
    return [`${value}`, ...upTo(count).map((column) => (column > row ? drawPair(row, column) : ""))];
  });
  const [x, y] = [sheet.width / 2, cells.height + rows.length * ROW + 19];
  sheet.cell(
    "less",
    around({ x: x - 106, y }, 68, 24),
    { text: `< ${target}`, look: "plain", fill: TOO_SMALL },
    14,
  );
  sheet.cell(
    "more",
    around({ x: x + 106, y }, 68, 24),
    { text: `> ${target}`, look: "plain", fill: TOO_LARGE },
    14,
  );
  sheet.text(x, y, `target = ${target}`, "ink", { size: 16, bold: true });
  return {
    ...sheet,
    height: y + 13,
    mustBeLegible: false,
    tables: [[["+", ...values.map(String)], ...rows]],
  };
};
