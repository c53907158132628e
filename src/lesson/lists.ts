// Fields that hold several numbers.
import { excerpt, foldTyped, typedInteger } from "../locale/typed.ts";
import { checkOptions, type Field, type Problem } from "./fields.ts";

export interface Bounds {
  readonly min: number;
  readonly max: number;
}

export interface ListOptions<T> extends Bounds {
  readonly initial: T;
  readonly minLength?: number;
  readonly maxLength: number;
}

export type Rows = readonly (readonly number[])[];

export const wordsIn = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

/** Rows end at a line, a semicolon or a bracket. Commas end them too, unless they are all that parts the numbers. */
export function rowsIn(text: string): string[] {
  const folded = foldTyped(text);
  const isParted = /[\n;()[\]]/.test(folded);
  return folded
    .split(/[\n;()[\]]/)
    .flatMap((line) => (isParted && !/[^\s,] +[^\s,]/.test(line) ? [line] : line.split(",")))
    .map((row) => row.replace(/^[ ,]+|[ ,]+$/g, ""))
    .filter(Boolean);
}

function lengthProblem(
  count: number,
  { minLength = 0, maxLength }: ListOptions<unknown>,
  problem: Problem["problem"],
): Problem | undefined {
  if (count >= minLength && count <= maxLength) return undefined;
  return { problem, values: { min: minLength, max: maxLength, count } };
}

const boundsOf = ({ min, max, minLength = 0, maxLength }: ListOptions<unknown>) => ({
  numbers: { min, max },
  items: { min: minLength, max: maxLength },
});

const isWithin = (value: number | undefined, { min, max }: Bounds) =>
  value !== undefined && value >= min && value <= max;

/** Whole numbers, separated by spaces or commas. */
export function integerList(options: ListOptions<readonly number[]>): Field<readonly number[]> {
  checkOptions(options, "min", "max", "maxLength");
  const { initial, min, max } = options;
  return {
    kind: "list",
    initial,
    bounds: boundsOf(options),
    parse(text) {
      const words = wordsIn(foldTyped(text).replace(/[;()[\]{}]/g, " "));
      const value = words.map(typedInteger);
      const wrong = value.findIndex((item) => !isWithin(item, options));
      if (wrong >= 0)
        return {
          problem: "input.item",
          values: { position: wrong + 1, typed: excerpt(words[wrong] ?? ""), min, max },
        };
      return lengthProblem(value.length, options, "input.items") ?? { value: value as number[] };
    },
    fit: (value) => value,
    format: (items) => items.join(" "),
  };
}

/** Rows of whole numbers, as in `1 4, 3 5`. Each has `width` of them, or without it any count. */
export function rowList(options: ListOptions<Rows> & { readonly width?: number }): Field<Rows> {
  checkOptions(options, "min", "max", "maxLength");
  const { initial, min, max, width } = options;

  function parseRow(text: string, index: number): number[] | Problem {
    const row = wordsIn(text).map(typedInteger);
    const values = { position: index + 1, typed: excerpt(text), min, max, width: width ?? row.length };
    if (row.length !== values.width) return { problem: "input.rowWidth", values };
    return row.every((item) => isWithin(item, options))
      ? (row as number[])
      : { problem: "input.rowItem", values };
  }

  return {
    kind: "list",
    initial,
    bounds: boundsOf(options),
    parse(text) {
      const lines = rowsIn(text);
      const tooMany = lengthProblem(lines.length, options, "input.rows");
      const rows = tooMany ? [tooMany] : lines.map(parseRow);
      return rows.find((row): row is Problem => "problem" in row) ?? { value: rows as number[][] };
    },
    fit: (value) => value,
    format: (rows) => rows.map((row) => row.join(" ")).join(", "),
  };
}
