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
  textWidth,
} from "gaam";
import { callsOf, indexNow, isInMethod } from "./calls.ts";
import { HEADER, layOut, ROW, rowCount, rowY } from "./layout.ts";
import { F, type Input, largestFor, METHODS } from "./numbers.ts";
import { treeMarks } from "./tree.ts";

const TAB = 64;

function tableCell(cell: Slot, culprits: readonly Slot[]): { text: string; look: Look } {
  const text = cell.kind === "unset" ? "" : cell.text;
  if (culprits.some((culprit) => culprit.is(cell))) return { text, look: "bad" };
  if (cell.justRead) return { text, look: "read" };
  if (!(cell.number >= 0)) return { text, look: "blank" };
  return { text, look: cell.justWritten ? "now" : "plain" };
}

/** Beside each row: its cell of the table or, for `naive`, how often it has been called. */
function cellsOf(now: Now<Input>, culprits: readonly Slot[]): { text: string; look: Look }[] {
  const rows = Array.from({ length: rowCount(now.input) }, (_, k) => k);
  if (now.input.method !== "naive") return rows.map((k) => tableCell(now.variable("table").at(k), culprits));
  const made = [...callsOf(now).values()].filter(({ frame }) => frame.calledAt <= now.step);
  return rows.map((k) => {
    const count = made.filter((call) => call.k === k).length;
    return { text: `×${count}`, look: count > 0 ? "plain" : "blank" };
  });
}

/** A button for each method, at the top right. */
function tabs({ method, n }: Input, right: number, text: PictureContext["text"]) {
  const targets = METHODS.map((name, at) => ({
    x: right - (METHODS.length - at) * TAB,
    y: 1,
    width: TAB - 4,
    height: 28,
    label: text("pick", { method: name }),
    action: { input: { method: name, n: Math.min(n, largestFor(name)) } },
  }));
  const marks = targets.flatMap(({ x, y, width, height, action }): Mark[] => {
    const isChosen = action.input.method === method;
    const label = {
      x: x + width / 2,
      y: y + height / 2,
      text: action.input.method,
      size: 14,
      bold: isChosen,
    };
    return [
      { shape: "rect", x, y, width, height, radius: 14, stroke: isChosen ? "ink" : "shade" },
      { shape: "text", ...label, fill: isChosen ? "ink" : "muted" },
    ];
  });
  return { targets, marks };
}

export function picture(now: Now<Input>, { text, culprits }: PictureContext): Scene {
  const { input } = now;
  const cells = cellsOf(now, culprits);
  const labelWidth = textWidth(`F(${input.n})`, 15) + 10;
  const cellWidth = Math.max(44, textWidth(`${F(input.n)}`, 15) + 14);
  const right = labelWidth + cellWidth;
  const boxOf = (k: number): Box => ({ x: labelWidth, y: rowY(input, k) - 16, width: cellWidth, height: 32 });
  const [root] = callsOf(now).values();
  const tree = layOut(input, root, right + (input.method === "table" ? 30 : 8));
  const width =
    right + Math.max(METHODS.length * TAB + 12, tree.width + (input.method === "table" ? 32 : 10));
  const current = isInMethod(now) || now.finished ? indexNow(now) : Number.NaN;
  const isOnShow = cells[current] !== undefined;

  const rows = cells.flatMap(({ text, look }, k): Mark[] => {
    const [y, bold] = [rowY(input, k), k === current];
    const band: Mark = {
      shape: "rect",
      x: 0,
      y: y - ROW / 2,
      width,
      height: ROW,
      radius: 8,
      fill: "nowSoft",
    };
    return [
      ...(bold ? [band] : []),
      {
        shape: "text",
        x: labelWidth / 2,
        y,
        text: `F(${k})`,
        size: 15,
        fill: bold ? "nowInk" : "muted",
        bold,
      },
      ...cellMarks(`cell${k}`, boxOf(k), text, look, 15),
    ];
  });
  const isAdding = isOnShow && now.frame("bottom_up") !== undefined && now.variable("value").justWritten;
  const edgeOf = (k: number) => ({ x: right + 2, y: rowY(input, k) });
  const arrows = cells.flatMap(({ look }, k) =>
    isAdding && look === "read" && k !== current ? arrow(edgeOf(k), edgeOf(current), "readInk", -0.55) : [],
  );
  const heading = input.method === "naive" ? { text: text("calls"), prose: true } : { text: "table" };
  const methods = tabs(input, width, text);
  const spots = cells.map((_, k) => ({ ...boxOf(k), x: 0, width: right, name: `F(${k})` }));
  return {
    width,
    height: HEADER + cells.length * ROW,
    marks: [
      { shape: "text", x: labelWidth + cellWidth / 2, y: HEADER - 12, size: 14, fill: "muted", ...heading },
      ...methods.marks,
      ...rows,
      ...treeMarks(now, tree.nodes, (k) => cells[k]?.look ?? "blank", culprits),
      ...arrows,
    ],
    targets: methods.targets,
    spots,
    focus: isOnShow ? boxOf(current) : undefined,
    mustBeLegible: input.method !== "naive",
    tables: [[["", heading.text], ...cells.map((cell, k) => [`F(${k})`, cell.text]).reverse()]],
  };
}
