import { type Check, fail, type Now, type Point, type Slot, same } from "gaam";
import { halfOf, isAt, pointOf } from "./geometry.ts";
import {
  type Input,
  isUpper,
  nameOf,
  namesOf,
  pointsIn,
  poppedAt,
  pushesSoFar,
  sortedInput,
} from "./sweep.ts";

/** The points that this sweep has pushed, and the one in hand. */
const seenIn = (now: Now<Input>): Point[] =>
  [...pushesSoFar(now), now.step]
    .slice(-2 * now.input.points.length)
    .map((step) => pointOf(now.asOf(step).numbers("point")));

function compare(now: Now<Input>, key: string, slot: Slot, truth: readonly Point[]) {
  const values = { found: namesOf(now, pointsIn(slot)), truth: namesOf(now, truth) };
  return !same(pointsIn(slot), truth) && fail(key, values, slot);
}

export const useless: Check<Input> = (now, spend) => {
  spend(now.input.points.length ** 3);
  const popped = poppedAt(now);
  const isCorner = halfOf(seenIn(now), isUpper(now)).some((corner) => isAt(corner, popped));
  return isCorner && fail("lostCorner", { name: nameOf(now, popped) }, now.variable("chain"));
};

export const taut: Check<Input> = (now, spend) => {
  spend(now.input.points.length ** 3);
  const key = isUpper(now) ? "notUpper" : "notLower";
  return compare(now, key, now.variable("chain"), halfOf(seenIn(now), isUpper(now)));
};

export const whole: Check<Input> = (now, spend) => {
  spend(now.input.points.length ** 3);
  const truth = halfOf(sortedInput(now), isUpper(now)).slice(0, -1);
  return compare(now, "wrongHalf", now.running("half_hull").result, truth);
};
