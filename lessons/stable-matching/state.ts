import { type Now, onWrite } from "gaam";
import type { Input } from "./matchings.ts";

export const heldAt = (now: Now<Input>): number[] =>
  (now.finished ? now.result : now.variable("held")).numbers();

/** The mentors that a student has asked so far, in order. */
export const askedBy = (now: Now<Input>, student: number): readonly number[] =>
  now.input.students[student]?.slice(0, Math.max(0, now.numbers("asked")[student] || 0)) ?? [];

/** The latest proposal, and whom its mentor was holding when it came. */
export function proposalAt(now: Now<Input>) {
  const then = now.asOf(now.stepsSoFar(onWrite("asked")).at(-1) ?? 0);
  const { student, mentor } = then.values("student", "mentor");
  if (!now.input.students[student] || !now.input.mentors[mentor]) return undefined;
  const [rival, isAccepted] = [
    then.variable("held").at(mentor).number,
    now.numbers("held")[mentor] === student,
  ];
  const outcome = !isAccepted ? "refuse" : rival < 0 ? "hold" : "trade";
  return { student, mentor, rival, outcome, isOpen: !isAccepted && !now.numbers("free").includes(student) };
}
