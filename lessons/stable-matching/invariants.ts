import { type Failure, type Lesson, type Now, onFinish, onPassEnd, say } from "gaam";
import { blockingPair, type Input, isStablePair, prefers } from "./matchings.ts";
import { askedBy, heldAt, numbersOf } from "./state.ts";

function noStableRefusal(now: Now<Input>): Failure | undefined {
  const held = heldAt(now);
  for (const student of now.input.students.keys()) {
    const refusers = askedBy(now, student).filter((mentor) => held[mentor] !== student);
    const mentor = refusers.find((each) => isStablePair(now.input, student, each));
    if (mentor !== undefined)
      return { say: say("stableRefused", { student, mentor }), culprits: [now.variable("held").at(mentor)] };
  }
  return undefined;
}

function holdsBest(now: Now<Input>): Failure | undefined {
  const { students, mentors } = now.input;
  const held = heldAt(now);
  for (const mentor of mentors.keys()) {
    const suitors = [...students.keys()].filter((student) => askedBy(now, student).includes(mentor));
    const best = suitors.reduce((a, b) => (a < 0 || prefers(mentors, mentor, b, a) ? b : a), -1);
    const slot = now.variable("held").at(mentor);
    if (held[mentor] !== best)
      return {
        say: say(best < 0 ? "unasked" : "notBest", { mentor, best, value: slot.text }),
        culprits: [slot],
      };
  }
  return undefined;
}

function everyoneOnce(now: Now<Input>): Failure | undefined {
  const placed = [...heldAt(now), ...numbersOf(now, "free")];
  for (const student of now.input.students.keys()) {
    const count = placed.filter((each) => each === student).length;
    if (count !== 1) return { say: say(count === 0 ? "lost" : "twice", { student }) };
  }
  return undefined;
}

function isStable(now: Now<Input>): Failure | undefined {
  const pair = blockingPair(now.input, heldAt(now));
  return pair && { say: say("blocking", pair), culprits: [now.variable("held").at(pair.mentor)] };
}

const afterProposal = onPassEnd("match", 3);

export const invariants: Lesson<Input>["invariants"] = {
  noStableRefusal: { at: afterProposal, check: noStableRefusal },
  holdsBest: { at: afterProposal, check: holdsBest },
  everyoneOnce: { at: afterProposal, check: everyoneOnce },
  isStable: { at: onFinish(), check: isStable },
};
