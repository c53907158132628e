import { type Arc, array, type Cell, heapTree, type Picture, stacked, withArcs } from "gaam";
import { childrenOf, heapOf, type Input, moverOf, parentOf } from "./state.ts";

/** The array as a tree, over the array itself. What is in heap order is green. */
export const picture: Picture<Input> = (now, { cellOf, text }) => {
  const [{ values }, heap, mover] = [now.input, heapOf(now), moverOf(now)];
  const [{ top, round }, size] = [heap, now.finished ? 0 : heap.size];
  const characters = Math.max(2, ...values.map((value) => `${value}`.length));
  // In C++, returning the array moves it out of its variable.
  const held = now.finished ? now.result : now.variable("values");
  const cells = values.map((_, at): Cell => {
    const cell = cellOf(held.at(at), at < size ? "plain" : "done");
    const look = at === mover && cell.look !== "bad" ? "now" : cell.look === "now" ? "read" : cell.look;
    return { ...cell, look, fill: at >= top ? "group0" : undefined };
  });
  const isSinking = mover !== undefined && !now.frame("sift_down")?.returnedAt;
  // The cells whose edge to their parent may be out of order.
  const doubts = isSinking ? childrenOf(mover, size) : [];

  function edgeTo(at: number) {
    if (doubts.includes(at)) return { look: "now", dashed: true, text: "?" } as const;
    return { look: at >= size || parentOf(at) < top ? "blank" : "plain" } as const;
  }

  const tree = heapTree(
    cells.map((cell, at) => ({
      ...cell,
      ...(cell.look === "done" && { stroke: "shade" as const }),
      name: `${at}`,
      // Between two leaves there is no room for two long indexes.
      corner: at < 10 || 2 * at + 1 < values.length ? `${at}` : "",
      edge: edgeTo(at),
    })),
    characters,
  );
  const ready = round === 0 && isSinking ? top + 1 : top;
  const spans = [
    { from: ready, to: size, label: text(ready > 0 ? "rootsLabel" : "heapLabel"), prose: true },
    { from: size, to: values.length, label: text("sortedLabel"), prose: true, tone: "muted" as const },
  ];
  const arcs = doubts.map((to): Arc => ({ from: parentOf(to), to, tone: "now" }));
  const line = withArcs(array(cells, { characters, spans, spot: () => undefined }), arcs, 22);
  return { ...stacked([tree, line], 2), tables: [[["values", ...cells.map((cell) => cell.text)]]] };
};
