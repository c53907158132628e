// Stability by its definition, with no proposals.
import type { Rows } from "gaam";

export type Input = { students: Rows; mentors: Rows };

/** Each mentor's student. */
export type Matching = readonly number[];

export const placeIn = (lists: Rows, owner: number, other: number): number =>
  lists[owner]?.indexOf(other) ?? -1;

export const prefers = (lists: Rows, owner: number, a: number, b: number): boolean =>
  placeIn(lists, owner, a) < placeIn(lists, owner, b);

/** Two of those matched so far who would both rather have each other. */
export function blockingPair({ students, mentors }: Input, held: Matching) {
  for (const [own, student] of held.entries())
    for (const [mentor, rival] of held.entries())
      if (prefers(students, student, mentor, own) && prefers(mentors, mentor, student, rival))
        return { student, mentor };
  return undefined;
}

function completions(input: Input, held: Matching): Matching[] {
  if (blockingPair(input, held)) return [];
  if (held.length === input.students.length) return [held];
  const left = [...input.students.keys()].filter((student) => !held.includes(student));
  return left.flatMap((student) => completions(input, [...held, student]));
}

const known = new WeakMap<Input, Matching[]>();

export function stableMatchings(input: Input): Matching[] {
  if (!known.has(input)) known.set(input, completions(input, []));
  return known.get(input) ?? [];
}

export const isStablePair = (input: Input, student: number, mentor: number): boolean =>
  stableMatchings(input).some((held) => held[mentor] === student);

/** The first mentor on a student's list that some stable matching gives them. */
export const bestPossible = (input: Input, student: number): number | undefined =>
  input.students[student]?.find((mentor) => isStablePair(input, student, mentor));
