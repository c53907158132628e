import { excerpt, foldTyped, typedInteger } from "../locale/typed.ts";
import type { Edge } from "../views/graph.ts";
import { type ContestForm, countsEdges, formsOf, type NumberRow } from "./contest-forms.ts";
import { checkOptions, type Field, type Parsed, type Problem } from "./fields.ts";
import { type Bounds, rowsIn, wordsIn } from "./lists.ts";

/** A graph on the vertices 0 to `vertexCount` − 1. An edge that has no weight has 1. */
export type EdgeList = { readonly vertexCount: number; readonly list: readonly Edge[] };

export interface EdgeListOptions {
  readonly initial: EdgeList;
  readonly maxVertices: number;
  readonly maxEdges: number;
  /** Without it, an edge is just two vertices. */
  readonly weights?: Bounds;
  /** The input that takes the start vertex, where a contest's input has one. */
  readonly start?: string;
}

const spanOf = (rows: readonly NumberRow[]) => 1 + Math.max(0, ...rows.flatMap((row) => row.slice(0, 2)));

function fromRows(rows: readonly NumberRow[], vertexCount = spanOf(rows)): EdgeList {
  const list = rows.filter((row) => row.length > 1).map(([u = 0, v = 0, weight = 1]): Edge => [u, v, weight]);
  return { vertexCount, list };
}

/** For a lesson's own examples: `0 1 7, 0 2 2`. A number by itself is a vertex, which may have no edge. */
export const edgesOf = (text: string): EdgeList =>
  fromRows(rowsIn(text).map((row) => wordsIn(row).map(Number)));

/** One row to a line, as in a contest's input. Any other text has the punctuation of a plain list. */
function isLineByLine(text: string, rows: number): boolean {
  const lines = text.split(/\n\s*/);
  return rows > 1 && lines.length === rows && !/[;()[\]]|, *$/m.test(text);
}

const USUAL_FORM = "n m / …";

const isRead = <T>(read: Parsed<T> | Problem): read is Parsed<T> => "value" in read;

/**
 * Edges separated by commas, semicolons or new lines, with vertices counted from 0; or a contest's input,
 * whose vertices count from 1 unless one of them is 0.
 */
export function edgeList(options: EdgeListOptions): Field<EdgeList> {
  checkOptions(options, "maxVertices", "maxEdges");
  const { initial, maxVertices, maxEdges, weights, start } = options;
  const width = weights ? 3 : 2;

  function problemWith(row: NumberRow, values: Problem["values"], vertices: Bounds): Problem | undefined {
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

  function graphOf(
    rows: readonly NumberRow[],
    lines: readonly string[],
    first: number,
    n?: number,
  ): Parsed<EdgeList> | Problem {
    for (const [index, row] of rows.entries()) {
      const values = { position: index + 1, typed: excerpt(lines[index] ?? "") };
      const problem = problemWith(row, values, { min: first, max: first + (n ?? maxVertices) - 1 });
      if (problem) return problem;
    }
    const value = fromRows(
      rows.map((row) => row.map((number, at) => (at < 2 ? number - first : number))),
      n,
    );
    const { length: count } = value.list;
    return count > maxEdges ? { problem: "input.edges", values: { max: maxEdges, count } } : { value };
  }

  function asContest(form: ContestForm, lines: readonly string[]): Parsed<EdgeList> | Problem {
    const { name, n, s, edges, before } = form;
    if (n > maxVertices) return { problem: "input.vertices", values: { max: maxVertices, count: n } };
    const vertices = [...edges.flatMap((row) => row.slice(0, 2)), s ?? []].flat();
    const first = vertices.length > 0 && !vertices.includes(0) ? 1 : 0;
    const read = graphOf(edges, lines.slice(before), first, n);
    if (!isRead(read)) return read;
    if (s !== undefined && (s < first || s >= first + n))
      return { problem: "input.start", values: { s, min: first, max: first + n - 1 } };
    const notes: Parsed<EdgeList>["notes"] = [
      { key: "input.contest", values: { form: name, n, m: edges.length } },
      ...(first ? [{ key: "input.renumbered", values: {} } as const] : []),
      ...(s !== undefined && !start ? [{ key: "input.noStart", values: {} } as const] : []),
    ];
    return { ...read, notes, others: s !== undefined && start ? { [start]: `${s - first}` } : {} };
  }

  /** A reading that takes a number by itself for a vertex, though that has an edge, explains nothing. */
  const idleLine = (rows: readonly NumberRow[]) =>
    rows.findIndex(
      ([lone, other]) =>
        other === undefined && rows.some(([u, v]) => v !== undefined && [u, v].includes(lone)),
    );

  function readings(
    text: string,
    lines: readonly string[],
  ): [Parsed<EdgeList> | Problem, ...Parsed<EdgeList>[]] {
    const rows = lines.map((line) => wordsIn(line).map((word) => typedInteger(word) ?? Number.NaN));
    const [list, forms] = [graphOf(rows, lines, 0), formsOf(rows)];
    const fitting = forms.filter(
      ({ n, edges }) =>
        !isRead(list) || (spanOf(edges) <= n + 1 && edges.every((row) => row.length === width)),
    );
    const usual = fitting.find((form) => form.name === USUAL_FORM && countsEdges(form));
    const isPasted = isLineByLine(text, rows.length);
    if (usual && (weights || isPasted || /^\d+ +\d+ *\n/.test(text))) return [asContest(usual, lines)];
    if (!isPasted && isRead(list)) return [list];

    const counted = fitting.filter(countsEdges);
    const tried = (counted.length > 0 ? counted : fitting.filter(({ name }) => name === "n / …")).map(
      (form) => asContest(form, lines),
    );
    const idle = idleLine(rows);
    const isListLikely = isRead(list) && (idle < 0 || (counted.length === 0 && tried.some(isRead)));
    const notes = [
      { key: "input.list", values: { m: rows.filter((row) => row.length > 1).length } } as const,
    ];
    const [best, ...others] = tried.filter(isRead);
    if (best) return [best, ...others, ...(isListLikely ? [{ ...list, notes }] : [])];
    if (isListLikely) return [list];
    const miscounted = weights && rows.length > 1 && forms.find(({ name }) => name === USUAL_FORM);
    if (miscounted && counted.length === 0)
      return [
        { problem: "input.header", values: { promised: miscounted.m ?? 0, count: miscounted.edges.length } },
      ];
    if (counted.length > 0 && tried[0]) return [tried[0]];
    return [isRead(list) ? { problem: "input.lone", values: { typed: lines[idle] ?? "" } } : list];
  }

  return {
    kind: "list",
    initial,
    bounds: { numbers: weights, items: { min: 0, max: maxEdges }, maxVertices },
    parse(text) {
      const lines = rowsIn(text);
      // A header and lone vertices may come on top of the edges.
      if (lines.length > maxEdges + maxVertices)
        return { problem: "input.edges", values: { max: maxEdges, count: lines.length } };
      const [first, ...others] = readings(foldTyped(text), lines);
      return isRead(first) && others.length > 0 ? { ...first, rivals: others } : first;
    },
    fit: (value) => value,
    format({ vertexCount, list }) {
      const lone = vertexCount > spanOf(list) ? [[vertexCount - 1]] : [];
      return [...list, ...lone].map((row) => row.slice(0, width).join(" ")).join(", ");
    },
  };
}
