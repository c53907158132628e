// What most lessons do with numbers.
import type { Rows } from "./lists.ts";

/** The whole numbers from `first` up to, but not including, `end`. */
export const upTo = (end: number, first = 0): number[] =>
  Array.from({ length: end - first }, (_, at) => first + at);

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

export const sorted = (numbers: readonly number[]): number[] => [...numbers].sort((a, b) => a - b);

/** Whether two numbers, or lists of them to any depth, are equal. */
export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The pairs that are out of order, by trying them all. */
export const inversionsOf = (values: readonly number[]): number =>
  sum(values.map((value, at) => values.slice(0, at).filter((earlier) => earlier > value).length));

/** A number as text in a picture, where a reader's edit may have left none. */
export const shown = (value: number): string =>
  value === Number.POSITIVE_INFINITY ? "∞" : Number.isFinite(value) ? `${value}` : "?";

/** A list as text in a sentence, the way that a run shows one: `[1, 2]`. */
export const bracketed = (numbers: readonly number[]): string => `[${numbers.join(", ")}]`;

/** For a lesson's own examples: `1 4, 3 5`. */
export const rowsOf = (text: string): Rows => text.split(", ").map((row) => row.split(" ").map(Number));

/** The same for rows of single digits: `0110 1001`. */
export const digitRows = (text: string): Rows => text.split(" ").map((row) => [...row].map(Number));

/** The numbers from 0 to `count` − 1, in a random order. */
export const shuffled = (count: number, pick: (min: number, max: number) => number): number[] =>
  upTo(count).reduce<number[]>((list, next) => list.toSpliced(pick(0, next), 0, next), []);
