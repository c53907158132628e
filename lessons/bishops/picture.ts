import {
  beside,
  caption,
  type Mark,
  type Now,
  type PictureContext,
  type Scene,
  stacked,
  type Tone,
  table,
  textWidth,
} from "gaam";
import { type Cell, cellsOn, crossingOf, diagonalOf, samplePlacement } from "./diagonals.ts";

export type Input = { n: number; k: number };

const CELL = 42;
const TERM = { font: 15, height: 22 };

/** The diagonal and the number of bishops that the main loop is on, if it is running. */
function entryOf(now: Now<Input>): { i: number; j: number | undefined } | undefined {
  const [i, j] = [now.variable("i"), now.variable("j")];
  // The loop that sets up column 0 uses `i` too.
  const setUpAt = now.variable("D").at(2 * now.input.n - 1, 0).writtenAt ?? Number.POSITIVE_INFINITY;
  if (!((i.writtenAt ?? 0) > setUpAt) || now.variable("ans").kind !== "unset") return undefined;
  return { i: i.number, j: (j.writtenAt ?? 0) > (i.writtenAt ?? 0) ? j.number : undefined };
}

const middle = ({ row, col }: Cell) => ({ x: (col + 0.5) * CELL, y: (row + 0.5) * CELL });

/** A bishop, its line of attack, and the one cell of diagonal `i` that it takes away. */
function attack(n: number, bishop: Cell, i: number): { line: Mark; pieces: Mark[]; blocked: Cell } {
  const blocked = cellsOn(n, i).find((cell) => crossingOf(cell) === crossingOf(bishop)) ?? bishop;
  const [from, to] = [middle(bishop), middle(blocked)];
  const piece = "m-10 15v-4h5q2-3 1-6q-5-3-3-8q2-5 6-8a2.6 2.6 0 1 1 2 0q4 3 6 8q2 5-3 8q-1 3 1 6h5v4z";
  return {
    blocked,
    line: {
      shape: "path",
      path: `M${from.x} ${from.y}L${to.x} ${to.y}`,
      stroke: "ink",
      strokeWidth: 1.5,
      dashed: true,
    },
    pieces: [
      { shape: "path", path: `M${from.x} ${from.y}${piece}`, fill: "ink" },
      { shape: "path", path: `M${to.x - 8} ${to.y - 8}l16 16m0-16l-16 16`, stroke: "ink", strokeWidth: 3 },
    ],
  };
}

function board(n: number, entry: ReturnType<typeof entryOf>): Scene {
  const { i = 0, j = 1 } = entry ?? {};
  const bishops = samplePlacement(n, i, j - 1) ?? [];
  const attacks = bishops.map((bishop) => attack(n, bishop, i));
  const cells: Mark[] = [];
  const numbers: Mark[] = [];
  const rows: string[][] = Array.from({ length: n }, () => []);
  for (let row = 0; row < n; row++) {
    for (let col = 0; col < n; col++) {
      const diagonal = diagonalOf(n, { row, col });
      const isHere = (cell: Cell) => cell.row === row && cell.col === col;
      const isBlocked = attacks.some(({ blocked }) => isHere(blocked));
      const isEarlier = diagonal < i && (i - diagonal) % 2 === 0;
      const colour: Tone = isEarlier ? "read" : diagonal % 2 ? "black" : "white";
      const fill = diagonal === i ? (isBlocked ? "nowSoft" : "nowFill") : colour;
      const id = `${row},${col}`;
      cells.push({ shape: "rect", id, x: col * CELL, y: row * CELL, width: CELL, height: CELL, fill });
      if (isEarlier) {
        // In greyscale the blue is just like a black cell, so it has an outline too.
        const inner = { x: col * CELL + 2, y: row * CELL + 2, width: CELL - 4, height: CELL - 4 };
        cells.push({ shape: "rect", id: `${id}:earlier`, ...inner, radius: 4, stroke: "readInk" });
      }
      rows[row]?.push(`${diagonal}`);
      if (isBlocked || bishops.some(isHere)) continue;
      const style = {
        size: 15,
        fill: diagonal === i ? "onNow" : "ink",
        stroke: fill,
        bold: diagonal === i,
      } as const;
      numbers.push({
        shape: "text",
        id: `${id}:text`,
        ...middle({ row, col }),
        text: `${diagonal}`,
        ...style,
      });
    }
  }
  const side = n * CELL;
  const frame: Mark = { shape: "rect", x: 0, y: 0, width: side, height: side, stroke: "muted" };
  const marks = [
    ...cells,
    frame,
    ...attacks.map(({ line }) => line),
    ...numbers,
    ...attacks.flatMap(({ pieces }) => pieces),
  ];
  return { width: side + 1, height: side + 1, marks, tables: [rows] };
}

/** How many terms of the last sum have been added: the writes to `ans` after its first. */
export function termsAdded(now: Now<Input>): number {
  let writes = 0;
  for (let ans = now.variable("ans"); ans.writtenAt !== undefined; ans = ans.asOf(ans.writtenAt - 1))
    writes++;
  return Math.max(0, writes - 1);
}

export function termOf({ input: { n, k } }: Now<Input>, moment: Pick<Now, "variable">, black: number) {
  const D = moment.variable("D");
  const [onBlack = 0n, onWhite = 0n] = [D.at(2 * n - 1, black).integer, D.at(2 * n - 2, k - black).integer];
  return { black, white: k - black, onBlack, onWhite, product: onBlack * onWhite };
}

/** The last sum, a line for each split of the bishops between the colours. */
function sum(now: Now<Input>): Scene {
  const added = termsAdded(now);
  const ans = now.variable("ans");
  const terms = Array.from({ length: now.input.k + 1 }, (_, black) => termOf(now, now.last, black));
  const total = ["ans", "", "", "", "=", now.last.variable("ans").text];
  const full = [
    ...terms.map((t) => [`${t.black}+${t.white}:`, `${t.onBlack}`, "×", `${t.onWhite}`, "=", `${t.product}`]),
    total,
  ];
  const shown = full.map((cells, at) => {
    if (cells === total) return [...total.slice(0, -1), ans.kind === "unset" ? "" : ans.text];
    return at < added ? cells : cells.map((text, column) => (column % 2 ? "·" : text));
  });
  let width = 0;
  const rights = total.map((_, column) => {
    width += Math.max(...full.map((line) => textWidth(line[column] ?? "", TERM.font))) + 9;
    return width - 4;
  });
  const current = now.finished ? terms.length : added - 1;
  const marks = shown.flatMap((cells, at): Mark[] => {
    const fill = at === current ? "nowInk" : at < added || at === terms.length ? "ink" : "muted";
    const y = (at + 0.5) * TERM.height + (at === terms.length ? 5 : 0);
    const style = { shape: "text", size: TERM.font, align: "right", fill, bold: at === current, y } as const;
    return cells.map((text, column) => ({ ...style, text, x: rights[column] ?? 0 }));
  });
  const rule = terms.length * TERM.height + 2;
  marks.push({ shape: "path", path: `M0 ${rule}H${width}`, stroke: "muted" });
  const focus =
    ans.kind !== "unset"
      ? { x: width * 0.4, y: current * TERM.height, width: width * 0.6, height: TERM.height }
      : undefined;
  return { width, height: rule + TERM.height + 4, marks, focus, tables: added > 0 ? [shown] : [] };
}

export function picture(now: Now<Input>, { text, culprits }: PictureContext): Scene {
  const { n } = now.input;
  const entry = entryOf(now);
  const width = Math.max(n * CELL, 220);
  const isBlocking = entry?.j !== undefined && entry.j > 1 && samplePlacement(n, entry.i, entry.j - 1);
  const note = isBlocking ? text("blocking", { count: (entry.j ?? 1) - 1 }) : text("numbering");
  const diagonals = stacked([board(n, entry), caption(note, width)], 4);
  const final = now.last.variable("D");
  if (final.length === 0) return diagonals;
  const grid = table(now.variable("D"), {
    final,
    culprits,
    hasSpots: true,
    rowPointer: entry && { name: "i", index: entry.i },
    columnPointer: entry?.j === undefined ? undefined : { name: "j", index: entry.j },
  });
  const terms = stacked([caption(text("terms"), width), sum(now)], 0);
  // During the last sum, the terms matter more than the cells that they read.
  return beside([terms.focus ? { ...grid, focus: undefined } : grid, stacked([diagonals, terms], 10)]);
}
