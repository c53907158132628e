import { type Rows, spotAt } from "gaam";

export type Input = { walls: Rows };
export type Place = { r: number; c: number };

export const nameOf = ({ r, c }: Place): string => spotAt(r, c);

export const apart = (a: Place, b: Place): number => Math.abs(a.r - b.r) + Math.abs(a.c - b.c);

export const placesOf = ({ walls }: Input): Place[] =>
  walls.flatMap((row, r) => row.map((_, c) => ({ r, c })));

export const isFloor = ({ walls }: Input, { r, c }: Place): boolean => walls[r]?.[c] === 0;

export const floorOf = (input: Input): Place[] => placesOf(input).filter((place) => isFloor(input, place));

const known = new WeakMap<Input, Place[][]>();

/** The rooms, in the reading order of their first cells. Nothing is flooded: each cell merges the groups that it touches. */
export function roomsOf(input: Input): Place[][] {
  const found = known.get(input);
  if (found) return found;
  let groups: Place[][] = [];
  for (const place of floorOf(input)) {
    const touched = groups.filter((group) => group.some((other) => apart(place, other) === 1));
    const [oldest, merged] = [touched[0], [...touched.flat(), place]];
    groups = oldest
      ? groups.flatMap((group) => (group === oldest ? [merged] : touched.includes(group) ? [] : [group]))
      : [...groups, merged];
  }
  known.set(input, groups);
  return groups;
}

/** Counted from 1, and 0 for a wall. */
export const roomAt = (input: Input, place: Place): number =>
  roomsOf(input).findIndex((room) => room.some((other) => apart(place, other) === 0)) + 1;
