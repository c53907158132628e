import { type Check, fail } from "gaam";
import { casesAgainst, evidenceOf, type Input, trueCelebrity } from "./party.ts";

export const spared: Check<Input> = (now) => {
  const [star, { person, candidate }] = [trueCelebrity(now.input.knows), now.values("person", "candidate")];
  return (
    !(star < 0 || star > person || star === candidate) &&
    fail("lost", { star }, now.variable("knows").at(star))
  );
};

export const alone: Check<Input> = (now) => {
  const person = evidenceOf(now).findIndex((answer, at) => !answer && at !== now.number("candidate"));
  return person >= 0 && fail("overlooked", { person }, now.variable("knows").at(person));
};

export const verified: Check<Input> = (now) => {
  const [{ knows }, matrix, call] = [now.input, now.variable("knows"), now.running("is_celebrity")];
  const [{ candidate }, isPassed] = [
    call.values("candidate"),
    call.result.boolean ?? Boolean(call.result.number),
  ];
  const cases = casesAgainst(knows, candidate);
  const [[first], culprits] = [cases, cases.map(({ a, b }) => matrix.at(a, b))];
  if (!knows[candidate] || isPassed === !first) return undefined;
  if (!first) return fail("wronglyFailed", { candidate }, matrix.at(candidate));
  return fail(first.a === candidate ? "passedKnowing" : "passedUnknown", first, culprits);
};

export const named: Check<Input> = (now) => {
  const [{ knows, candidate }, star] = [now.variables("knows", "candidate"), trueCelebrity(now.input.knows)];
  if (now.input.knows[candidate.number]) return undefined;
  if (candidate.number !== -1) return fail("stranger", { candidate: candidate.text });
  return star >= 0 && fail("lost", { star }, knows.at(star));
};
