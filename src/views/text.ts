// Views that are made of text alone.
import { textWidth } from "../scene/scene.ts";
import type { Cell } from "./cells.ts";
import { Sheet } from "./sheet.ts";

export interface Entry {
  readonly texts: readonly string[];
  readonly look: "plain" | "blank" | "now";
}

export interface LedgerOptions {
  /** The lines at their fullest, which fix the columns' widths. */
  readonly fullest: readonly (readonly string[])[];
  /** The columns that align left. The rest align right, as numbers do. */
  readonly left?: readonly number[];
  /** The last line is a total, under a rule. */
  readonly hasTotal?: boolean;
}

const [FONT, LINE, SPACE] = [15, 24, 10];

/** Lines of text in columns, such as the terms of a sum. */
export function ledger(entries: readonly Entry[], { fullest, left = [], hasTotal }: LedgerOptions): Sheet {
  const edges = [SPACE / 2];
  for (const column of fullest[0]?.keys() ?? []) {
    const widest = Math.max(...fullest.map((texts) => textWidth(texts[column] ?? "", FONT)));
    edges.push((edges.at(-1) as number) + widest + SPACE);
  }
  const sheet = new Sheet(edges.at(-1), entries.length * LINE);
  for (const [at, { texts, look }] of entries.entries()) {
    const [box, bold] = [{ x: 0, y: at * LINE + 1, width: sheet.width, height: LINE - 2 }, look === "now"];
    if (bold) sheet.patch(box, "nowSoft");
    if (bold) sheet.focus ??= box;
    for (const [column, text] of texts.entries()) {
      const align = left.includes(column) ? "left" : "right";
      const x = align === "left" ? (edges[column] as number) : (edges[column + 1] as number) - SPACE;
      sheet.text(x, (at + 0.5) * LINE, text, bold ? "nowInk" : look === "blank" ? "muted" : "ink", {
        align,
        bold,
      });
    }
  }
  if (hasTotal) sheet.line(`M0 ${sheet.height - LINE}H${sheet.width}`, "muted");
  sheet.tables = [entries.map(({ texts }) => texts)];
  return sheet;
}

export interface TextLine {
  readonly letters: readonly Cell[];
  /** The column of its first letter. Letters that fall outside the room are left out. */
  readonly from?: number;
}

const LETTER = 21;

/** Lines of letters in `columns` columns, such as a pattern under a text. A letter's box goes by `line:column`. */
export function aligned(lines: readonly TextLine[], columns: number, pitch = LETTER): Sheet {
  const sheet = new Sheet(columns * pitch, lines.length * pitch);
  for (const [line, { letters, from = 0 }] of lines.entries())
    for (const [at, letter] of letters.entries()) {
      const box = { x: (from + at) * pitch, y: line * pitch, width: pitch - 2, height: pitch - 1 };
      if (from + at >= 0 && from + at < columns) sheet.cell(`${line}:${from + at}`, box, letter);
    }
  const first = Math.min(...lines.map(({ from = 0 }) => from));
  const texts = ({ letters, from = 0 }: TextLine) => [
    ...Array(from - first).fill(""),
    ...letters.map(({ text }) => text),
  ];
  sheet.tables = [lines.map(texts)];
  return sheet;
}

/** For a terminal: lists by their names, under a line of indexes. */
export function indexedTable(lists: Readonly<Record<string, readonly (string | number)[]>>): string[][] {
  const length = Math.max(...Object.values(lists).map((list) => list.length));
  const indexes = Array.from({ length }, (_, index) => `${index}`);
  return [["", ...indexes], ...Object.entries(lists).map(([name, list]) => [name, ...list.map(String)])];
}
