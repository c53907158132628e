import {
  around,
  type Box,
  type Cell,
  centreOf,
  hungTree,
  type Picture,
  Sheet,
  stacked,
  verticesOf,
} from "gaam";
import { chosenBy, type Input, treeOf, weightsOf } from "./sets.ts";

const VALUE = { width: 35, height: 23 };
const FILLS = { take: "group0", skip: "group2" } as const;
const NAMES = ["take", "skip"] as const;

/** The two values hang side by side under their vertex. */
function boxUnder(node: Box, name: keyof typeof FILLS): Box {
  const x = centreOf(node).x + (name === "take" ? -VALUE.width - 1 : 1);
  return { x, y: node.y + node.height + 2, ...VALUE };
}

/** The sentences name a vertex by its number, so it must be as easy to read as its weight. */
function numberBeside(sheet: Sheet, node: Box, number: number | string): void {
  sheet.text(node.x - 3, centreOf(node).y, `#${number}`, "muted", { align: "right" });
}

function legend(): Sheet {
  const [sheet, node] = [new Sheet(212, 28), around({ x: 60, y: 14 }, 72, 26)];
  sheet.cell("weight", node, { text: "weight", look: "plain", stroke: "ink", radius: 13 }, 14);
  numberBeside(sheet, node, "u");
  for (const [at, name] of NAMES.entries()) {
    const box = around({ x: 136 + 50 * at, y: 14 }, 48, VALUE.height);
    sheet.cell(name, box, { text: name, look: "plain", fill: FILLS[name] }, 14);
  }
  return sheet;
}

export const picture: Picture<Input> = (now, { cellOf }) => {
  const [weights, vertices] = [weightsOf(now.input), verticesOf(now.input.edges)];
  const calls = new Map(now.calls("visit").map((call) => [call.values("u").u, call]));
  const open = now.frames("visit").map((call) => call.values("u").u);
  const chosen = now.finished ? chosenBy(now) : [];
  const sheet = hungTree(
    treeOf(now),
    (vertex) => ({
      text: `${weights[vertex]}`,
      look: vertex === open.at(-1) ? "now" : calls.get(vertex)?.returnedAt ? "done" : "plain",
      edge: { look: open.includes(vertex) ? "now" : "plain" },
      ...(open.includes(vertex) && { stroke: "now", strokeWidth: 3 }),
      ...(chosen.includes(vertex) && { look: "plain", fill: FILLS.take, strokeWidth: 3.5, bold: true }),
    }),
    { size: 34, pitch: 96, level: 88, above: 3, below: VALUE.height + 4 },
  );
  for (const vertex of vertices) numberBeside(sheet, sheet.boxOf(vertex), vertex);
  for (const vertex of vertices)
    for (const name of NAMES) {
      const cell: Cell = calls.has(vertex)
        ? { ...cellOf(now.variable(name).at(vertex)), fill: FILLS[name] }
        : { text: "", look: "blank" };
      sheet.cell(`${name}${vertex}`, boxUnder(sheet.boxOf(vertex), name), cell);
    }
  const rows = NAMES.map((name) => [name, ...now.variable(name).texts()]);
  return {
    ...stacked([sheet, legend()], 8),
    tables: [[["u", ...vertices.map(String)], ["weight", ...weights.map(String)], ...rows]],
  };
};
