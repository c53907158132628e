import { type Cell, type Picture, Sheet, textWidth, upTo } from "gaam";
import { callsOf, indexNow, isInMethod } from "./calls.ts";
import { F, type Input, LARGEST_ROOMY, largestFor, METHODS } from "./numbers.ts";
import { callTree, ROW } from "./tree.ts";

const [HEADER, TAB] = [36, 64];

export const picture: Picture<Input> = (now, context) => {
  const [{ n, method }, { text, cellOf }] = [now.input, context];
  const made = [...callsOf(now).values()].filter(({ frame }) => frame.calledAt <= now.step);
  // Beside each row: its cell of the table or, for `naive`, how often it has been called.
  const cells = upTo(Math.max(n, 1) + 1).map((k): Cell => {
    const [count, slot] = [made.filter((call) => call.k === k).length, now.variable("table").at(k)];
    if (method === "naive") return { text: `×${count}`, look: count > 0 ? "plain" : "blank" };
    return cellOf(slot, slot.number >= 0 ? "plain" : "blank");
  });
  const [left, width] = [textWidth(`F(${n})`, 15) + 10, Math.max(44, textWidth(`${F(n)}`, 15) + 14)];
  const sheet = new Sheet(left + width + METHODS.length * TAB + 12, HEADER + cells.length * ROW);
  if (method !== "table" || n <= LARGEST_ROOMY)
    sheet.put(callTree(now, context, cells), left + width + (method === "table" ? 20 : 0), HEADER);
  const heading = method === "naive" ? text("calls") : "table";
  sheet.text(left + width / 2, HEADER - 12, heading, "muted", { size: 14, prose: method === "naive" });

  const current = isInMethod(now) || now.finished ? indexNow(now) : Number.NaN;
  const isAdding = current in cells && now.frame("bottom_up") && now.variable("value").justWritten;
  const yOf = (k: number) => HEADER + (cells.length - k - 0.5) * ROW;
  const edgeOf = (k: number) => ({ x: left + width + 2, y: yOf(k) });
  for (const [k, cell] of cells.entries()) {
    const [box, bold] = [{ x: left, y: yOf(k) - 16, width, height: 32 }, k === current];
    if (bold) sheet.backdrop({ x: 0, y: yOf(k) - ROW / 2, width: sheet.width, height: ROW }, "nowSoft");
    sheet.text(left / 2, yOf(k), `F(${k})`, bold ? "nowInk" : "muted", { bold });
    sheet.cell(`cell${k}`, box, cell);
    sheet.spots.push({ ...box, x: 0, width: left + width, name: `F(${k})` });
    if (isAdding && cell.look === "read" && !bold) sheet.arrow(edgeOf(k), edgeOf(current), "readInk", -0.55);
  }
  for (const [at, name] of METHODS.entries()) {
    const box = { x: sheet.width - (METHODS.length - at) * TAB, y: 1, width: TAB - 4, height: 28 };
    const click = {
      label: text("pick", { method: name }),
      action: { input: { method: name, n: Math.min(n, largestFor(name)) } },
    };
    const look =
      name === method
        ? ({ look: "plain", stroke: "ink", bold: true } as const)
        : ({ look: "blank", stroke: "shade" } as const);
    sheet.cell(name, box, { text: name, fill: "card", radius: 14, click, ...look }, 14);
  }
  const tables = [[["", heading], ...cells.map((cell, k) => [`F(${k})`, cell.text]).reverse()]];
  return {
    ...sheet,
    tables,
    focus: current in cells ? sheet.boxOf(`cell${current}`) : undefined,
    mustBeLegible: method !== "naive",
  };
};
