import { type Arc, array, type Cell, heapTree, type Picture, row, stacked, withArcs } from "gaam";
import { type Input, moverOf, parentOf, rivalsOf } from "./state.ts";

export const picture: Picture<Input> = (now, { blames }) => {
  const [{ values, count }, heap, mover] = [now.input, now.variable("heap"), moverOf(now)];
  const characters = Math.max(2, ...values.map((value) => `${value}`.length));
  const hasPopped = now.calls("pop").length > 0;
  const cells = values.map((waiting, cell): Cell => {
    const slot = heap.at(cell);
    if (!slot.isSet)
      return { text: hasPopped ? "" : `${waiting}`, look: "blank", stroke: "shade", dashed: true };
    const usual = cell === mover?.cell ? "now" : slot.justRead || slot.justWritten ? "read" : "plain";
    return { text: slot.text, look: blames(slot) ? "bad" : usual, slot };
  });
  // The cells whose edge to their parent may be out of order.
  const doubts =
    mover?.isAtRest === false ? rivalsOf(mover, heap.length).map((rival) => Math.max(rival, mover.cell)) : [];
  const tree = heapTree(
    cells.map((cell, at) => {
      if (!cell.slot) return { ...cell, text: "", fill: "card", edge: { look: "blank" } };
      const edge = doubts.includes(at) ? ({ look: "now", dashed: true, text: "?" } as const) : undefined;
      return { ...cell, name: `${at}`, corner: `${at}`, edge };
    }),
    characters,
  );
  const arcs = doubts.map((to): Arc => ({ from: parentOf(to), to, tone: "now" }));
  const parts = [tree, withArcs(array(cells, { name: "heap", characters, spot: () => undefined }), arcs, 22)];

  const [top, taken] = [now.frame("pop")?.variable("top"), now.finished ? now.result : now.variable("taken")];
  const out = taken.items().map((slot): Cell => ({ text: slot.text, look: "done", slot }));
  if (top?.isSet) out.push({ text: top.text, look: "read", slot: top });
  if (count > 0) parts.push(row(out, { name: "taken", capacity: count, characters }));
  const lists = Object.entries({ heap, taken }).map(([name, list]) => [name, ...list.texts()]);
  return { ...stacked(parts, 2), tables: [lists] };
};
