import { type Rows, sum, upTo } from "gaam";

export type Input = { cities: Rows };
/** A cell of the table. */
export type Entry = { mask: number; last: number };

export const has = (mask: number, city: number): boolean => ((mask >> city) & 1) === 1;

export const fullOf = ({ cities }: Input): number => 2 ** cities.length - 1;

export const membersOf = ({ cities }: Input, mask: number): number[] =>
  upTo(cities.length).filter((city) => has(mask, city));

export const bitsOf = ({ cities }: Input, mask: number): string =>
  mask.toString(2).padStart(cities.length, "0");

/** As the crow flies, to the nearest whole number. */
export function distance({ cities }: Input, a: number, b: number): number {
  const [[ax = 0, ay = 0] = [], [bx = 0, by = 0] = []] = [cities[a], cities[b]];
  return Math.round(Math.hypot(ax - bx, ay - by));
}

/** A path from city 0 can end at 0 only if it has gone nowhere. */
export const isPossible = ({ mask, last }: Entry): boolean =>
  has(mask, 0) && has(mask, last) && (last > 0 || mask === 1);

const ordersOf = (cities: readonly number[]): number[][] =>
  cities.length === 0
    ? [[]]
    : cities.flatMap((first) =>
        ordersOf(cities.filter((city) => city !== first)).map((rest) => [first, ...rest]),
      );

const lengthOf = (input: Input, route: readonly number[]) =>
  sum(route.slice(1).map((city, at) => distance(input, route[at] ?? 0, city)));

/** From 0 to `last`, by trying every order of the other cities of `mask`. With `last` = 0, that is a tour. */
export function shortestByOrders(input: Input, { mask, last }: Entry): number {
  const between = membersOf(input, mask).filter((city) => city !== 0 && city !== last);
  return Math.min(...ordersOf(between).map((order) => lengthOf(input, [0, ...order, last])));
}
