import { excerpt, foldTyped, typedInteger } from "../locale/typed.ts";
import type { Edge } from "../views/graph.ts";
import { checkOptions, type Field, type Problem } from "./fields.ts";
import { type Bounds, rowsIn, wordsIn } from "./lists.ts";

/** A graph on the vertices 0 to `vertexCount` − 1. An edge that has no weight has 1. */
export type EdgeList = { readonly vertexCount: number; readonly list: readonly Edge[] };

export interface EdgeListOptions {
  readonly initial: EdgeList;
  readonly maxVertices: number;
  readonly maxEdges: number;
  /** Without it, an edge is just two vertices. */
  readonly weights?: Bounds;
}

type Row = readonly number[];

const spanOf = (rows: readonly Row[]) => 1 + Math.max(0, ...rows.flatMap((row) => row.slice(0, 2)));

function fromRows(rows: readonly Row[], vertexCount = spanOf(rows)): EdgeList {
  const list = rows.filter((row) => row.length > 1).map(([u = 0, v = 0, weight = 1]): Edge => [u, v, weight]);
  return { vertexCount, list };
}

/** For a lesson's own examples: `0 1 7, 0 2 2`. A number by itself is a vertex, which may have no edge. */
export const edgesOf = (text: string): EdgeList =>
  fromRows(rowsIn(text).map((row) => wordsIn(row).map(Number)));

/** The `n m` that a contest's input starts with. With no weights it looks like an edge, and only its line and its counts tell. */
function headerOf(text: string, rows: readonly Row[], isWeighted: boolean): Row | undefined {
  const [first = [], ...edges] = rows;
  if (first.length !== 2 || first.some(Number.isNaN)) return undefined;
  const [n = 0, m] = first;
  if (isWeighted) return edges.length > 0 || m === 0 ? first : undefined;
  const hasOwnLine = /^\d+ +\d+ *\n/.test(foldTyped(text));
  return hasOwnLine && m === edges.length && spanOf(edges) <= n + 1 ? first : undefined;
}

/**
 * Edges separated by commas, semicolons or new lines, with vertices counted from 0. After a contest's
 * `n m` they count from 1, unless one of them is 0.
 */
export function edgeList(options: EdgeListOptions): Field<EdgeList> {
  checkOptions(options, "maxVertices", "maxEdges");
  const { initial, maxVertices, maxEdges, weights } = options;
  const width = weights ? 3 : 2;

  function problemWith(row: Row, values: Problem["values"], vertices: Bounds): Problem | undefined {
    const [u = 0, v = u, weight] = row;
    if ((row.length !== width && row.length !== 1) || row.some(Number.isNaN))
      return { problem: weights ? "input.edge" : "input.pair", values };
    if (Math.min(u, v) < vertices.min || Math.max(u, v) > vertices.max)
      return { problem: "input.vertex", values: { ...values, ...vertices } };
    if (!weights || weight === undefined || (weight >= weights.min && weight <= weights.max))
      return undefined;
    const problem = weight < 0 && weights.min >= 0 ? "input.negative" : "input.weight";
    return { problem, values: { ...values, ...weights } };
  }

  return {
    kind: "list",
    initial,
    bounds: { numbers: weights, items: { min: 0, max: maxEdges }, maxVertices },
    parse(text) {
      const lines = rowsIn(text);
      // A header and a lone vertex may come on top of the edges.
      if (lines.length > maxEdges + maxVertices)
        return { problem: "input.edges", values: { max: maxEdges, count: lines.length } };
      const all = lines.map((line) => wordsIn(line).map((word) => typedInteger(word) ?? Number.NaN));
      const header = headerOf(text, all, weights !== undefined);
      const rows = header ? all.slice(1) : all;
      const [n = maxVertices, m = rows.length] = header ?? [];
      if (m !== rows.length) return { problem: "input.header", values: { promised: m, count: rows.length } };
      if (n < 1 || n > maxVertices)
        return { problem: "input.vertices", values: { max: maxVertices, count: n } };
      const first = header && rows.length > 0 && !rows.some(([u, v]) => u === 0 || v === 0) ? 1 : 0;
      for (const [index, row] of rows.entries()) {
        const values = { position: index + 1, typed: excerpt(lines.at(index - rows.length) ?? "") };
        const problem = problemWith(row, values, { min: first, max: first + n - 1 });
        if (problem) return problem;
      }
      const fromZero = rows.map((row) => row.map((number, at) => (at < 2 ? number - first : number)));
      const value = fromRows(fromZero, header?.[0]);
      if (value.list.length > maxEdges)
        return { problem: "input.edges", values: { max: maxEdges, count: value.list.length } };
      return first ? { value, note: "input.renumbered" } : { value };
    },
    fit: (value) => value,
    format({ vertexCount, list }) {
      const lone = vertexCount > spanOf(list) ? [[vertexCount - 1]] : [];
      return [...list, ...lone].map((row) => row.slice(0, width).join(" ")).join(", ");
    },
  };
}
