import type { Now } from "gaam";
import type { Input } from "./matchings.ts";

export const numbersOf = (now: Now<Input>, name: string): number[] => now.variable(name).numbers();

export const heldAt = (now: Now<Input>): number[] =>
  now.finished ? now.result.numbers() : numbersOf(now, "held");

/** The mentors that a student has asked so far, in order. */
export const askedBy = (now: Now<Input>, student: number): readonly number[] =>
  now.input.students[student]?.slice(0, Math.max(0, now.variable("asked").at(student).number || 0)) ?? [];

/** The latest proposal, and whom its mentor was holding when it came. */
export function proposalAt(now: Now<Input>) {
  const step = Math.max(
    0,
    ...now
      .variable("asked")
      .items()
      .map((count) => count.writtenAt ?? 0),
  );
  const then = now.asOf(step);
  const [student, mentor] = [then.variable("student").number, then.variable("mentor").number];
  if (!now.input.students[student] || !now.input.mentors[mentor]) return undefined;
  const rival = then.variable("held").at(mentor).number;
  const isAccepted = now.variable("held").at(mentor).number === student;
  const isRefused = numbersOf(now, "free").includes(student);
  return { step, student, mentor, rival, isAccepted, isOpen: !isAccepted && !isRefused };
}

export type Proposal = NonNullable<ReturnType<typeof proposalAt>>;

export const outcomeOf = ({ rival, isAccepted }: Proposal) =>
  !isAccepted ? "refuse" : rival < 0 ? "hold" : "trade";
