import { type Look, type Now, type Picture, Sheet, type Slot, type Tone, textWidth, upTo } from "gaam";
import type { Input } from "./powers.ts";
import { NAMES, startsOf } from "./rounds.ts";

const [FONT, TOP, PITCH, HEIGHT, LONGEST_TEXT] = [17, 58, 37, 28, 20];
const [SMALL, LARGE] = [{ align: "left" }, { align: "left", size: FONT }] as const;

type Name = (typeof NAMES)[number];

/** The variables as a round finds them. The row below the last whole one has those that are already settled. */
type Row = Partial<Record<Name, Slot>> & { readonly isMultiplied: boolean };

function rowsOf(now: Now<Input>, most: number): Row[] {
  const starts = startsOf(now).filter((step) => step <= now.step);
  return [...starts, now.step].slice(0, most).map((step, index) => {
    const isWritten = (name: Name) =>
      now
        .asOf(step)
        .variable(name)
        .isNewerThan(starts[index - 1] ?? 1);
    const isSettled = (name: Name) =>
      index === 0 ? name !== "result" : isWritten(name) || (name === "result" && isWritten("base"));
    const names = NAMES.filter((name) => index < starts.length || isSettled(name));
    return { ...now.asOf(step).variables(...names), isMultiplied: index > 0 && isWritten("result") };
  });
}

const textOf = ({ text = "" }: Partial<Slot> = {}) =>
  text.length > LONGEST_TEXT ? `${text.slice(0, 6)}…` : text;

/** A row for each round, as the product that the invariant is about. Every row is the same number. */
export const picture: Picture<Input> = (now, { text, blames }) => {
  const { a, n, m } = now.input;
  const [bits, given] = [n > 0 ? n.toString(2).length : 0, a < 0 ? `(${a})` : `${a}`];
  const [width, digits] = [Math.max(58, textWidth(`${m - 1}`, FONT) + 14), textWidth(`${n}`, 15)];
  const left = { result: 24, base: 54 + width, exponent: 58 + 2 * width };
  const binary = left.exponent + Math.max(88, digits + 18);
  const taken = binary + Math.max(84, textWidth("0", FONT) * bits + 36);
  const power = textWidth(given, FONT) + digits;
  const right = Math.max(taken + Math.max(80, power + 4), 36 + power + textWidth(`(mod ${m})`, FONT));
  const sheet = new Sheet(right, TOP + Math.max(2, bits) * PITCH + HEIGHT + 2);
  const raised = (x: number, y: number, exponent: number, tone: Tone) => {
    sheet.text(x, y, given, tone, LARGE);
    sheet.text(x + textWidth(given, FONT) + 1, y - 8, exponent, tone, SMALL);
  };
  raised(24, 19, n, "ink");
  sheet.text(36 + power, 19, `(mod ${m})`, "muted", LARGE);
  for (const name of NAMES)
    sheet.text(left[name] + (name === "exponent" ? 36 : width / 2), TOP - 14, name, "muted");
  sheet.words(binary + 34, TOP - 14, text("binary"));
  sheet.words(taken + 24, TOP - 14, text("taken"));

  const rows = rowsOf(now, bits + 1);
  const current = rows.findLastIndex((row) => row.exponent);
  const isBlamed = (name: Name, index: number) =>
    index === rows.findLastIndex((row) => row[name]) && blames(name);
  const isNew = (name: Name, index: number) =>
    rows[index]?.[name]?.writtenAt === now.step || (now.finished && name === "result" && index === current);
  function lookOf(name: Name, index: number): Look {
    if (!rows[index]?.[name]) return "blank";
    if (isBlamed(name, index) || isNew(name, index)) return isBlamed(name, index) ? "bad" : "now";
    const isRead = !now.finished && (isNew("result", index + 1) || isNew(name, index + 1));
    return isRead ? "read" : index < current ? "done" : "plain";
  }

  for (const index of upTo(bits + 1)) {
    const [row, top, y] = [rows[index], TOP + index * PITCH, TOP + index * PITCH + HEIGHT / 2];
    const [ink, isBroken] = [
      row?.exponent ? "ink" : "shade",
      NAMES.every((name) => isBlamed(name, index)),
    ] as const;
    sheet.text(2, y, isBroken ? "≠" : "≡", isBroken ? "bad" : ink, { ...LARGE, size: 23 });
    sheet.text(left.base - 20, y, "×", ink, LARGE);
    for (const name of ["result", "base"] as const) {
      const cell = { text: textOf(row?.[name]), look: lookOf(name, index) };
      sheet.cell(name + index, { x: left[name], y: top, width, height: HEIGHT }, cell, FONT);
    }
    const tone = isBlamed("exponent", index) ? "bad" : isNew("exponent", index) ? "nowInk" : "ink";
    sheet.text(left.exponent, y - 8, textOf(row?.exponent), tone, { ...SMALL, bold: index === current });
    // The exponent in binary, with its last bit, which decides the round, in a box.
    const exponent = row?.exponent?.integer ?? 0n;
    if (exponent > 0 && exponent <= n) {
      const rest = exponent.toString(2).slice(0, -1);
      const box = { x: binary + textWidth(rest, FONT) + 2, y: y - 11, width: 18, height: 22 };
      sheet.text(binary, y, rest, index < current ? "muted" : "ink", LARGE);
      sheet.cell(
        `bit${index}`,
        box,
        { text: `${exponent % 2n}`, look: index < current ? "done" : "read" },
        FONT,
      );
    }
    if (!rows[index + 1]?.isMultiplied) continue;
    const isNow = rows[index + 1]?.result?.writtenAt === now.step;
    sheet.arrow(
      { x: left.base + 1, y: y + 12 },
      { x: left.result + width, y: top + PITCH + 5 },
      isNow ? "readInk" : "muted",
    );
    raised(taken, y + 2, 2 ** index, isNow ? "nowInk" : "ink");
  }
  const lines = rows.map((row) => NAMES.map((name) => textOf(row[name]))).filter((row) => row.some(Boolean));
  const focus = { x: 24, y: TOP + Math.max(0, current) * PITCH, width: binary - 24, height: PITCH + HEIGHT };
  return { ...sheet, focus, mustBeLegible: true, tables: [[[...NAMES], ...lines]] };
};
