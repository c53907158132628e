import { type Cell, grid, type Now, onWrite, type PictureContext, textWidth, verticesOf } from "gaam";
import { estimateText, roundEnd, roundOf } from "./rounds.ts";
import type { Input } from "./walks.ts";

/** Row k is `dist` as round k left it, with that round's changes marked. Only the latest row is live. */
export function roundsTable(now: Now<Input>, { cellOf }: PictureContext) {
  const [{ edges }, dist, { k, began }] = [now.input, now.variable("dist"), roundOf(now)];
  const ends = [(now.stepsOf(onWrite("k"))[0] ?? now.step) - 1, ...now.stepsOf(roundEnd)];
  const isInRound = now.step >= began;
  const live = isInRound ? k : k - 1;
  function cell(row: number, vertex: number): Cell {
    if (row > live || !dist.at(vertex).isSet) return { text: "", look: "blank" };
    const slot = dist.at(vertex).asOf(row < live ? (ends[row] as number) : now.step);
    const bold = row > 0 && slot.isNewerThan(ends[row - 1]);
    const own: Cell = row < live ? { text: "", look: "plain" } : cellOf(slot);
    return { ...own, text: estimateText(slot), bold, fill: bold ? "group1" : undefined };
  }
  const finals = now.last.variable("dist").items().map(estimateText);
  const width = Math.max(50, ...finals.map((text) => textWidth(text, 15) + 16));
  const shape = { top: 0, left: 0, rows: edges.vertexCount + 1, widths: verticesOf(edges).map(() => width) };
  return grid({
    ...shape,
    rowPointers: isInRound ? [{ name: "k", index: k }] : [],
    columnPointers: [],
    cell,
  });
}
