import { type Look, type Now, type Picture, Sheet, type Slot, stacked, textWidth, upTo } from "gaam";
import { rectangle } from "./rectangle.ts";
import { cutsOf, type Input, startsOf } from "./rounds.ts";

const [FONT, TOP, PITCH, HEIGHT, LONGEST_TEXT] = [15, 24, 30, 26, 12];
const COLUMNS = ["r", "x", "y"] as const;

/** The first two rows are set up before the loop, and each round writes one more into `r2`, `x2` and `y2`. */
function slotAt(now: Now<Input>, row: number, column: string): Slot | undefined {
  const starts = startsOf(now);
  const since = row < 2 ? 0 : (starts[row - 2] ?? now.step);
  const until = Math.min(now.step, starts[Math.max(0, row - 1)] ?? now.step);
  const slot = now.asOf(until).variable(column + (row === 0 ? 1 : 2));
  return slot.isSet && slot.isNewerThan(since) ? slot : undefined;
}

const textOf = ({ text = "" }: Partial<Slot> = {}) =>
  text.length > LONGEST_TEXT ? `${text.slice(0, 6)}…` : text;

/** Under the rectangle, every row so far as the equation that the invariant is about. */
export const picture: Picture<Input> = (now, { blames }) => {
  const { a, b } = now.input;
  const [starts, digits] = [startsOf(now), `${Math.max(a, b)}`.length];
  const rows = upTo(Math.max(2, starts.length + 1)).map((row) =>
    COLUMNS.map((name) => slotAt(now, row, name)),
  );
  const signs = ["=", `×${digits > 4 ? "a" : a} +`, `×${digits > 4 ? "b" : b}`];
  const width = Math.max(46, (digits + 1) * textWidth("0", FONT) + 10);
  const lefts = [width + 6];
  for (const sign of signs) lefts.push((lefts.at(-1) ?? 0) + width + textWidth(sign, FONT) + 12);
  const sheet = new Sheet(lefts.at(-1), TOP + rows.length * PITCH);
  sheet.text(width / 2, 10, "q", "muted");
  for (const [column, name] of COLUMNS.entries())
    sheet.text((lefts[column] ?? 0) + width / 2, 10, name, "muted");

  // The row that `r1`, `x1` and `y1` stand for, as of the last whole round.
  const upper = Math.max(
    0,
    starts.findLastIndex((step) => step <= now.step),
  );
  function lookOf(row: number, column: number): Look {
    // As a round ends, its whole row counts as new.
    const isNew = (at: number) => rows[at]?.[column]?.writtenAt === now.step || starts[at - 1] === now.step;
    if (!rows[row]?.[column]) return "blank";
    if ((row === upper || row === upper + 1) && blames(`${COLUMNS[column]}${row - upper + 1}`)) return "bad";
    if (now.finished) return row === upper ? "now" : "done";
    if (isNew(row)) return "now";
    if ((row > 0 && isNew(row + 1)) || isNew(row + 2)) return "read";
    return row < upper ? "done" : "plain";
  }

  for (const [row, slots] of rows.entries()) {
    const [y, cut] = [TOP + row * PITCH, cutsOf(now)[row - 1]];
    if (cut && cut.step <= now.step) {
      const bold = cut.step === now.step;
      sheet.text(width / 2, y + HEIGHT / 2, textOf(cut.variable("q")), bold ? "nowInk" : "ink", { bold });
    }
    for (const [column, slot] of slots.entries()) {
      const [x, text, look] = [lefts[column] ?? 0, textOf(slot), lookOf(row, column)];
      // A remainder's spot is named by its value, so of two equal ones only the later has it.
      const isSpot = column === 0 && slot && rows.findLastIndex(([r]) => r?.equals(slot)) === row;
      const cell = { text, look, slot, name: isSpot ? text : undefined };
      sheet.cell(`${row}:${column}`, { x, y, width, height: HEIGHT }, cell);
      const sign = column === 0 && slots.every((_, at) => lookOf(row, at) === "bad") ? "≠" : signs[column];
      sheet.text(x + width + 5, y + HEIGHT / 2, sign ?? "", slot ? "ink" : "shade", { align: "left" });
    }
  }
  sheet.mustBeLegible = true;
  sheet.tables = [[[...COLUMNS], ...rows.filter(([r]) => r).map((slots) => slots.map(textOf))]];
  return stacked([rectangle(now), sheet], 6);
};
