import { type Check, fail } from "gaam";
import { blockingPair, type Input, isStablePair } from "./matchings.ts";
import { askedBy, heldAt } from "./state.ts";

export const noStableRefusal: Check<Input> = (now) => {
  for (const student of now.input.students.keys())
    for (const mentor of askedBy(now, student))
      if (heldAt(now)[mentor] !== student && isStablePair(now.input, student, mentor))
        return fail("stableRefused", { student, mentor }, now.variable("held").at(mentor));
};

export const holdsBest: Check<Input> = (now) => {
  for (const [mentor, list] of now.input.mentors.entries()) {
    const [best = -1, slot] = [
      list.find((student) => askedBy(now, student).includes(mentor)),
      now.variable("held").at(mentor),
    ];
    if (heldAt(now)[mentor] !== best)
      return fail(best < 0 ? "unasked" : "notBest", { mentor, best, value: slot.text }, slot);
  }
};

export const everyoneOnce: Check<Input> = (now) => {
  for (const student of now.input.students.keys()) {
    const count = [...heldAt(now), ...now.numbers("free")].filter((each) => each === student).length;
    if (count !== 1) return fail(count === 0 ? "lost" : "twice", { student });
  }
};

export const isStable: Check<Input> = (now) => {
  const pair = blockingPair(now.input, heldAt(now));
  return pair && fail("blocking", pair, now.variable("held").at(pair.mentor));
};
