import type { MessageKey } from "../locale/messages.ts";
import type { Values } from "../locale/phrase.ts";
import { foldTyped, typedInteger } from "../locale/typed.ts";
import type { Edge } from "../views/graph.ts";

/** Why a field refuses some text. The message also gets the field's `name`. */
export interface Problem {
  readonly problem: MessageKey;
  readonly values: Values;
}

/** One input of a lesson. `earlier` holds the inputs before it. */
export interface Field<T> {
  readonly kind: "number" | "list";
  readonly initial: T;
  parse(text: string, earlier: never): { readonly value: T } | Problem;
  /** The nearest value that it accepts, for a field that was left alone while another changed. */
  fit(value: T, earlier: never): T;
  format(value: T): string;
}

const SHOWN_CHARACTERS = 40;

export function excerpt(text: string): string {
  return text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
}

export function integer<Earlier = unknown>(options: {
  readonly initial: number;
  readonly min: number;
  readonly max: number | ((earlier: Earlier) => number);
}): Field<number> {
  const { initial, min } = options;
  const maxFor = (earlier: Earlier) => (typeof options.max === "number" ? options.max : options.max(earlier));
  return {
    kind: "number",
    initial,
    parse(text, earlier) {
      const [value, max, typed] = [typedInteger(text), maxFor(earlier), excerpt(foldTyped(text))];
      if (value !== undefined && value >= min && value <= max) return { value };
      return { problem: typed ? "input.integer" : "input.empty", values: { min, max, typed } };
    },
    fit: (value, earlier) => Math.max(min, Math.min(value, maxFor(earlier))),
    format: String,
  };
}

/** Weighted edges, `u v weight`, separated by commas, semicolons or new lines. Vertices count from 0. */
export function edgeList(options: {
  readonly initial: readonly Edge[];
  readonly maxVertices: number;
  readonly maxEdges: number;
  readonly maxWeight: number;
}): Field<readonly Edge[]> {
  const { initial, maxVertices, maxEdges, maxWeight } = options;

  function parseEdge(text: string, position: number): Edge | Problem {
    const values = { position, typed: excerpt(text) };
    const [u, v, weight, ...extra] = text.split(/[ ,]+/).map(typedInteger);
    if (u === undefined || v === undefined || weight === undefined || extra.length > 0) {
      return { problem: "input.edge", values };
    }
    if (Math.min(u, v) < 0 || Math.max(u, v) >= maxVertices) {
      return { problem: "input.vertex", values: { ...values, max: maxVertices - 1 } };
    }
    if (weight >= 0 && weight <= maxWeight) return [u, v, weight];
    return { problem: weight < 0 ? "input.negative" : "input.weight", values: { ...values, max: maxWeight } };
  }

  return {
    kind: "list",
    initial,
    parse(text) {
      // Commas separate edges, unless a line or a bracket holds just one edge with commas inside it.
      const pieces = foldTyped(text)
        .split(/[\n;()[\]]/)
        .flatMap((line) => (/^ *[^ ,]+ *, *[^ ,]+ *, *[^ ,]+ *$/.test(line) ? [line] : line.split(",")))
        .map((piece) => piece.trim())
        .filter(Boolean);
      if (pieces.length > maxEdges)
        return { problem: "input.edges", values: { max: maxEdges, count: pieces.length } };
      const edges = pieces.map((piece, index) => parseEdge(piece, index + 1));
      return edges.find((edge): edge is Problem => "problem" in edge) ?? { value: edges as Edge[] };
    },
    fit: (value) => value,
    format: (edges) => edges.map((edge) => edge.join(" ")).join(", "),
  };
}
