// Graphs whose vertices stand in columns.
import type { Point } from "../scene/scene.ts";
import { COMPACT_MARGIN, type Edge, type EdgeLook, type GraphOptions, graph } from "./graph.ts";
import { Sheet } from "./sheet.ts";

export interface LayeredOptions extends Omit<GraphOptions, "places" | "compact"> {
  /** From one column to the next. */
  readonly gap?: number;
  /** From one vertex of a column to the next. */
  readonly pitch?: number;
  /** The bands' headings are words in the reader's language. */
  readonly prose?: boolean;
  /** A band with a heading behind a column, if it has one now. Pass it at every step, since it takes room. */
  readonly band?: (column: number) => { readonly heading: string; readonly isActive?: boolean } | undefined;
}

const HEADING = 22;

/** Each vertex is in one of the `columns`, which list them from the top down. */
export function layered(
  columns: readonly (readonly number[])[],
  edges: readonly Edge[],
  { gap = 92, pitch: least = 68, prose, band, ...options }: LayeredOptions,
): Sheet {
  // A loop hangs below its vertex.
  const pitch = Math.max(least, edges.some(([a, b]) => a === b) ? 88 : 0);
  const tallest = Math.max(...columns.map(({ length }) => length));
  const places: Point[] = [];
  for (const [index, column] of columns.entries())
    for (const [at, vertex] of column.entries())
      places[vertex] = { x: index * gap, y: (at + (tallest - column.length) / 2) * pitch };
  const network = graph(places.length, edges, { ...options, compact: true, places });
  const sheet = new Sheet(network.width, network.height + (band ? HEADING + 4 : 0));
  for (const index of columns.keys()) {
    const [{ heading, isActive = false } = {}, x] = [band?.(index), COMPACT_MARGIN.x + index * gap];
    if (heading === undefined) continue;
    const box = { id: `band${index}`, x: x - 38, y: 0, width: 76, height: sheet.height, radius: 12 };
    sheet.patch(box, isActive ? "nowSoft" : "blank");
    const style = { id: `heading${index}`, bold: isActive, ...(prose && { prose }) };
    sheet.text(x, 13, heading, isActive ? "nowInk" : "muted", style);
  }
  return sheet.put(network, 0, band ? HEADING : 0);
}

/** The vertices 0 to `left` − 1 on one side, and the next `right` of them on the other. */
export function bipartite(
  left: number,
  right: number,
  edges: readonly Edge[],
  options: LayeredOptions,
): Sheet {
  const side = (first: number, length: number) => Array.from({ length }, (_, at) => first + at);
  return layered([side(0, left), side(left, right)], edges, {
    // Wide enough that the steepest edge clears its ends' neighbours, and so stays straight.
    gap: Math.max(230, 30 * left, 30 * right),
    pitch: 56,
    weight: () => undefined,
    ...options,
  });
}

export interface FlowOptions extends Omit<LayeredOptions, "edge" | "weight" | "directed" | "isReversed"> {
  /** Along the edge of an index. */
  readonly flow: (index: number) => number;
  /** In place of an edge's usual look, which tells an empty edge from one in use and a full one. */
  readonly edge?: (index: number) => EdgeLook | undefined;
  /** The edges that the path in hand goes against. Each is shown as its residual edge: backwards, with its flow. */
  readonly against?: readonly number[];
}

/** A network whose weights are capacities. Each edge is labelled with its flow over its capacity. */
export function flows(
  columns: readonly (readonly number[])[],
  edges: readonly Edge[],
  { flow, edge, against = [], ...options }: FlowOptions,
): Sheet {
  const usual = (index: number, capacity: number) =>
    flow(index) <= 0 ? "plain" : flow(index) < capacity ? "used" : "chosen";
  return layered(columns, edges, {
    gap: 120,
    // An edge within a column needs room for its label and its arrow.
    pitch: 110,
    ...options,
    directed: true,
    edge: ([, , capacity], index) =>
      against.includes(index) ? "read" : (edge?.(index) ?? usual(index, capacity)),
    isReversed: (index) => against.includes(index),
    weight: (capacity, index) => (against.includes(index) ? `${flow(index)}` : `${flow(index)}/${capacity}`),
  });
}
