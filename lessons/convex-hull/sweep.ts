import { type Moment, type Now, oncePerRun, onPassEnd, type Point, type Rows, type Slot } from "gaam";
import { isAt, orderOf, pointOf, turn } from "./geometry.ts";

export type Input = { points: Rows };

export const [pushEnd, testEnd] = [onPassEnd("half_hull", 1), onPassEnd("half_hull", 2)];

export const pointsIn = (slot: Slot): Point[] => slot.rows().map(pointOf);

export const sortedInput = oncePerRun((now: Now<Input>) => orderOf(now.input.points));

/** Points are lettered from left to right. */
export function nameOf(now: Now<Input>, point: Point | undefined): string {
  const index = sortedInput(now).findIndex((each) => isAt(each, point));
  return index < 0 ? "?" : String.fromCharCode("A".charCodeAt(0) + index);
}

export const namesOf = (now: Now<Input>, points: readonly Point[]): string =>
  points.map((point) => nameOf(now, point)).join(" ") || "–";

export const isUpper = (now: Moment): boolean => now.calls("half_hull").length > 1;

/** The steps at which this sweep has pushed a point. */
export function pushesSoFar(now: Now<Input>): number[] {
  const since = now.frame("half_hull")?.calledAt ?? now.step;
  return now.stepsSoFar(pushEnd, since);
}

/** The point that has left the chain at this very step. */
export function poppedAt(now: Moment): Point | undefined {
  const [chain, before] = [now.variable("chain"), now.asOf(now.step - 1).variable("chain")];
  return chain.isSet && chain.length < before.length ? pointsIn(before).at(-1) : undefined;
}

/** The three points that have just been judged: at a pop the middle one has gone, and at a push all are in the chain. */
export function bendOf(now: Now<Input>) {
  const [chain, point, popped] = [
    pointsIn(now.variable("chain")),
    pointOf(now.numbers("point")),
    poppedAt(now),
  ];
  const [a, b] = popped ? [chain.at(-1), popped] : [chain.at(-3), chain.at(-2)];
  const value = a && b ? turn(a, b, point) : 0;
  const way = value > 0 ? "left" : value < 0 ? "right" : "straight";
  return { a: nameOf(now, a), b: nameOf(now, b), c: nameOf(now, point), value, way, size: chain.length };
}
