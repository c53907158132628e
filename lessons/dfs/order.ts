import { arrow, cellMarks, type EdgeList, type Look, type Mark, type Scene, type Tone } from "gaam";

const PITCH = 48;
const CELL = { width: 34, height: 30 };
const ABOVE = 44;
const BELOW = 26;

/**
 * The finished vertices, placed from the right, with the edges between them. An edge that points right
 * goes over the row, and one that points left goes under it.
 */
export function orderRow(
  { vertexCount, list }: EdgeList,
  finished: readonly number[],
  lookOf: (vertex: number) => Look,
  hasCycle: boolean,
): Scene {
  const shown = finished.slice(0, vertexCount);
  const centreOf = (rank: number) => (vertexCount - 0.5 - rank) * PITCH;
  const cells = Array.from({ length: vertexCount }, (_, rank) => {
    const [box, vertex] = [{ x: centreOf(rank) - CELL.width / 2, y: ABOVE, ...CELL }, shown[rank]];
    const isFilled = Number.isInteger(vertex);
    return cellMarks(
      `place${rank}`,
      box,
      isFilled ? `${vertex}` : "",
      isFilled ? lookOf(vertex as number) : "blank",
      16,
    );
  });
  const arcs = list.flatMap(([a, b]): Mark[] => {
    const [from, to] = [shown.indexOf(a), shown.indexOf(b)];
    if (from < 0 || to < 0) return [];
    const [span, isRightward] = [Math.max(1, Math.abs(from - to)), from > to];
    const tone: Tone = lookOf(a) === "now" ? "now" : isRightward ? "muted" : "ink";
    // Longer edges end nearer the middle of a cell, so that the arcs nest.
    const inset = Math.max(0, 16 - 5 * span) * (from < to ? -1 : 1);
    const [start, end] = [centreOf(from) + inset, centreOf(to) - inset];
    const y = isRightward ? ABOVE - 1 : ABOVE + CELL.height + 1;
    const rise = ((isRightward ? ABOVE : BELOW) - 2) * (1 - 0.68 ** span);
    return arrow({ x: start, y }, { x: end, y }, tone, (2 * rise) / Math.abs(end - start));
  });
  return {
    width: vertexCount * PITCH,
    height: ABOVE + CELL.height + (hasCycle ? BELOW : 2),
    marks: [...cells.flat(), ...arcs],
  };
}
