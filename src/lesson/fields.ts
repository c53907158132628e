import type { MessageKey } from "../locale/messages.ts";
import type { Values } from "../locale/phrase.ts";
import { excerpt, foldTyped, typedInteger } from "../locale/typed.ts";

/** Why a field refuses some text. The message also gets the field's `name`. */
export interface Problem {
  readonly problem: MessageKey;
  readonly values: Values;
}

/** One way to take some text. */
export interface Parsed<T> {
  readonly value: T;
  /** They tell the reader how it was taken, where that could surprise them. */
  readonly notes?: readonly { readonly key: MessageKey; readonly values: Values }[];
  /** What it says of later inputs, as they would be typed. */
  readonly others?: Readonly<Record<string, string>>;
  /** Other ways to take it, among which only the reader can choose. */
  readonly rivals?: readonly Parsed<T>[];
}

/** One input of a lesson. `earlier` holds the inputs before it. */
export interface Field<T> {
  readonly kind: "number" | "word" | "list";
  readonly initial: T;
  readonly bounds?: FieldBounds;
  readonly isSigned?: boolean;
  parse(text: string, earlier: never): Parsed<T> | Problem;
  /** The nearest value that it accepts, for a field that was left alone while another changed. */
  fit(value: T, earlier: never): T;
  format(value: T): string;
}

/** The `cause` of what `checkOptions` throws. */
export interface BadOptions {
  readonly missing?: string;
  readonly bounds?: { readonly min: number; readonly max: number };
}

/** A lesson is bundled with no check of its types. */
export function checkOptions(options: object, ...needed: readonly string[]): void {
  const { min, max } = { ...options } as { min: number; max: number };
  const missing = ["initial", ...needed].find((name) => !(name in { ...options }));
  if (missing) throw new TypeError(`no ${missing}`, { cause: { missing } });
  if (min > max) throw new RangeError("min > max", { cause: { bounds: { min, max } } });
}

export function integer<Earlier = unknown>(options: {
  readonly initial: number;
  readonly min: number;
  readonly max: number | ((earlier: Earlier) => number);
}): Field<number> {
  checkOptions(options, "min", "max");
  const { initial, min } = options;
  const maxFor = (earlier: Earlier) => (typeof options.max === "number" ? options.max : options.max(earlier));
  return {
    kind: "number",
    initial,
    isSigned: min < 0,
    parse(text, earlier) {
      const [value, max, typed] = [typedInteger(text), maxFor(earlier), excerpt(foldTyped(text))];
      if (value !== undefined && value >= min && value <= max) return { value };
      return { problem: typed ? "input.integer" : "input.empty", values: { min, max, typed } };
    },
    fit: (value, earlier) => Math.max(min, Math.min(value, maxFor(earlier))),
    format: String,
  };
}

/** Latin letters, digits and `_`, which are one character each in Python and in C++ alike. */
export function word(options: {
  readonly initial: string;
  readonly minLength?: number;
  readonly maxLength: number;
}): Field<string> {
  checkOptions(options, "maxLength");
  const { initial, minLength: min = 0, maxLength: max } = options;
  return {
    kind: "word",
    initial,
    parse(text): { value: string } | Problem {
      const value = foldTyped(text).replace(/^(["'])(.*)\1$/, "$2");
      const [stray] = /\W/u.exec(value) ?? [];
      if (stray) return { problem: "input.letter", values: { typed: JSON.stringify(stray) } };
      if (value.length >= min && value.length <= max) return { value };
      return { problem: "input.letters", values: { min, max, count: value.length } };
    },
    fit: (value) => value,
    format: String,
  };
}

/** A line of any text. C++ sees a character outside ASCII as several bytes. */
export function text(options: { readonly initial: string; readonly maxLength: number }): Field<string> {
  checkOptions(options, "maxLength");
  const { initial, maxLength: max } = options;
  return {
    kind: "word",
    initial,
    parse(typed): { value: string } | Problem {
      const value = typed.trim();
      const [stray] = /[\p{Cc}\p{Cs}]/u.exec(value) ?? [];
      if (stray) return { problem: "input.control", values: { typed: JSON.stringify(stray) } };
      if (value.length <= max) return { value };
      return { problem: "input.letters", values: { min: 0, max, count: value.length } };
    },
    fit: (value) => value,
    format: String,
  };
}

/** How an input is drawn by hand: a list as bars, rows of two as intervals, or an edge list as a graph. */
export type Sketch = { readonly input: string } & (
  | { readonly as: "bars"; readonly sorted?: boolean }
  | { readonly as: "intervals" }
  | { readonly as: "graph"; readonly directed?: boolean }
);

/** What a field allows a drawing to hold. For a graph, the items are edges and the numbers their weights. */
export interface FieldBounds {
  readonly numbers: { readonly min: number; readonly max: number } | undefined;
  readonly items: { readonly min: number; readonly max: number };
  readonly maxVertices?: number;
}
