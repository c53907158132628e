import {
  arrow,
  type Box,
  cellMarks,
  type Look,
  type Mark,
  type Now,
  type PictureContext,
  type Scene,
  type Slot,
  type Tone,
  textWidth,
} from "gaam";
import type { Input } from "./powers.ts";
import { NAMES, type Name, startsOf } from "./rounds.ts";

const FONT = 17;
const SMALL = 15;
const TOP = 58;
const PITCH = 37;
const HEIGHT = 28;
const LONGEST_TEXT = 20;

/** The variables as a round finds them. The row below the last whole one has those that are already settled. */
type Row = Partial<Record<Name, Slot>> & { readonly isMultiplied: boolean };

function rowsOf(now: Now<Input>, most: number): Row[] {
  const starts = startsOf(now).filter((step) => step <= now.step);
  return [...starts, now.step].slice(0, most).map((step, index) => {
    const [moment, since] = [now.asOf(step), starts[index - 1]];
    const isWritten = (name: Name) => (moment.variable(name).writtenAt ?? 0) > (since ?? 1);
    const isSettled = (name: Name) =>
      index === 0 ? name !== "result" : isWritten(name) || (name === "result" && isWritten("base"));
    const names = index < starts.length ? NAMES : NAMES.filter(isSettled);
    const slots = Object.fromEntries(names.map((name) => [name, moment.variable(name)]));
    return { ...slots, isMultiplied: index > 0 && isWritten("result") };
  });
}

function layoutFor({ a: base, n: exponent, m: modulus }: Input) {
  const bits = exponent > 0 ? exponent.toString(2).length : 0;
  const cell = Math.max(58, textWidth(`${modulus - 1}`, FONT) + 14);
  const given = base < 0 ? `(${base})` : `${base}`;
  const digits = textWidth(`${exponent}`, SMALL);
  const left = { result: 24, base: 54 + cell, exponent: 58 + 2 * cell };
  const binary = left.exponent + Math.max(88, digits + 18);
  const taken = binary + Math.max(84, textWidth("0", FONT) * bits + 36);
  const width = taken + Math.max(80, textWidth(given, FONT) + digits + 4);
  const boxOf = (name: Name, row: number): Box => ({
    x: left[name],
    y: TOP + row * PITCH,
    width: cell,
    height: HEIGHT,
  });
  return { bits, given, binary, taken, width, boxOf };
}

const label = (x: number, y: number, text: string, fill: Tone, size = FONT) =>
  ({ shape: "text", x, y, text, size, fill, align: "left" }) as const;

const raised = (x: number, y: number, base: string, exponent: number, fill: Tone): Mark[] => [
  label(x, y, base, fill),
  label(x + textWidth(base, FONT) + 1, y - 8, `${exponent}`, fill, SMALL),
];

function textOf(slot: Slot | undefined): string {
  const text = slot?.text ?? "";
  return text.length > LONGEST_TEXT ? `${text.slice(0, 6)}…` : text;
}

/** The exponent in binary, with its last bit, which decides the round, in a box. */
function bitMarks(x: number, y: number, bits: string, row: number, look: Look): Mark[] {
  const rest = bits.slice(0, -1);
  const box = { x: x + textWidth(rest, FONT) + 2, y: y - 11, width: 18, height: 22 };
  return [
    label(x, y, rest, look === "done" ? "muted" : "ink"),
    ...cellMarks(`bit${row}`, box, bits.slice(-1), look, FONT),
  ];
}

/** A row for each round, as the product that the invariant is about. Every row is the same number. */
export function picture(now: Now<Input>, { text, culprits }: PictureContext): Scene {
  const { input } = now;
  const { bits, given, binary, taken, width, boxOf } = layoutFor(input);
  const rows = rowsOf(now, bits + 1);
  const current = rows.findLastIndex((row) => row.exponent);
  const isBlamed = (name: Name, index: number) =>
    index === rows.findLastIndex((row) => row[name]) && culprits.some((slot) => slot.is(now.variable(name)));
  const isNew = (name: Name, index: number) =>
    rows[index]?.[name]?.writtenAt === now.step || (now.finished && name === "result" && index === current);

  function lookOf(name: Name, index: number): Look {
    if (!rows[index]?.[name]) return "blank";
    if (isBlamed(name, index)) return "bad";
    if (isNew(name, index)) return "now";
    const isRead = !now.finished && (isNew("result", index + 1) || isNew(name, index + 1));
    return isRead ? "read" : index < current ? "done" : "plain";
  }

  function rowMarks(index: number): Mark[] {
    const [row, next] = [rows[index], rows[index + 1]];
    const [result, base] = [boxOf("result", index), boxOf("base", index)];
    const y = result.y + HEIGHT / 2;
    const ink = row?.exponent ? "ink" : "shade";
    const isBroken = NAMES.every((name) => isBlamed(name, index));
    const exponentInk = isBlamed("exponent", index) ? "bad" : isNew("exponent", index) ? "nowInk" : "ink";
    const marks: Mark[] = [
      label(2, y, isBroken ? "≠" : "≡", isBroken ? "bad" : ink, 23),
      ...cellMarks(`result${index}`, result, textOf(row?.result), lookOf("result", index), FONT),
      label(base.x - 20, y, "×", ink),
      ...cellMarks(`base${index}`, base, textOf(row?.base), lookOf("base", index), FONT),
      {
        ...label(boxOf("exponent", index).x, y - 8, textOf(row?.exponent), exponentInk, SMALL),
        bold: index === current,
      },
    ];
    const exponent = row?.exponent?.integer ?? 0n;
    if (exponent > 0 && exponent <= input.n)
      marks.push(...bitMarks(binary, y, exponent.toString(2), index, index < current ? "done" : "read"));
    if (next?.isMultiplied) {
      const isNow = next.result?.writtenAt === now.step;
      const [from, to] = [
        { x: base.x + 1, y: base.y + HEIGHT - 2 },
        { x: result.x + result.width, y: result.y + PITCH + 5 },
      ];
      marks.push(...arrow(from, to, isNow ? "readInk" : "muted"));
      marks.push(...raised(taken, y + 2, given, 2 ** index, isNow ? "nowInk" : "ink"));
    }
    return marks;
  }

  const heading = (x: number, words: string) =>
    ({ shape: "text", x, y: TOP - 14, text: words, size: SMALL, fill: "muted" }) as const;
  const middleOf = (name: Name) => boxOf(name, 0).x + boxOf(name, 0).width / 2;
  const afterPower = 24 + textWidth(given, FONT) + textWidth(`${input.n}`, SMALL) + 12;
  return {
    width: Math.max(width, afterPower + textWidth(`(mod ${input.m})`, FONT)),
    height: TOP + Math.max(2, bits) * PITCH + HEIGHT + 2,
    marks: [
      ...raised(24, 19, given, input.n, "ink"),
      label(afterPower, 19, `(mod ${input.m})`, "muted"),
      heading(middleOf("result"), "result"),
      heading(middleOf("base"), "base"),
      { ...heading(boxOf("exponent", 0).x, "exponent"), align: "left" },
      { ...heading(binary + 34, text("binary")), prose: true },
      { ...heading(taken + 24, text("taken")), prose: true },
      ...Array.from({ length: bits + 1 }, (_, index) => rowMarks(index)).flat(),
    ],
    focus: { ...boxOf("result", Math.max(0, current)), width: binary - 24, height: PITCH + HEIGHT },
    mustBeLegible: true,
    tables: [
      [
        [...NAMES],
        ...rows.map((row) => NAMES.map((name) => textOf(row[name]))).filter((row) => row.some(Boolean)),
      ],
    ],
  };
}
