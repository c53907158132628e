// The two sides, and the search in hand, read from its calls.
import type { Frame, Moment, Rows } from "gaam";

export type Input = { pairs: Rows };

/** Each side is numbered from 0 up to the largest number that the pairs give it. */
export function sidesOf(pairs: Rows): { workers: number; jobs: number } {
  const sizeOf = (side: number) => 1 + Math.max(0, ...pairs.map((pair) => pair[side] ?? 0));
  return { workers: sizeOf(0), jobs: sizeOf(1) };
}

export const jobsOf = (pairs: Rows, worker: number): number[] =>
  pairs.flatMap(([u, job = 0]) => (u === worker ? job : []));

export const workerOf = (call: Frame): number => call.argument("u").number;

/** The workers whose calls are on the stack, outermost first, each with the job that it has in mind. */
export const chainOf = (now: Moment): { u: number; job: number }[] =>
  now.frames("place").map((call) => ({ u: workerOf(call), job: call.variable("job").number }));

/** The calls of the search in hand, so far. */
export function searchOf(now: Moment): Frame[] {
  const [first] = now.frames("place");
  return first ? now.calls("place").filter(({ calledAt }) => calledAt >= first.calledAt) : [];
}

/** The most of the first `workers` that can have jobs at once, by listing every set of jobs that they can fill. */
export function mostPlaced(pairs: Rows, workers: number): number {
  const sizes = new Map([[0, 0]]);
  for (let u = 0; u < workers; u++) {
    const jobs = jobsOf(pairs, u);
    for (const [filled, size] of [...sizes])
      for (const job of jobs) if (!sizes.has(filled | (1 << job))) sizes.set(filled | (1 << job), size + 1);
  }
  return Math.max(...sizes.values());
}
