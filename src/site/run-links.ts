import type { Input, Lesson } from "../lesson/define.ts";
import { readInput, readStep } from "../lesson/input.ts";
import type { LessonRun } from "../run/lesson-run.ts";

/** An article's link into a run: `?k=2&step=centre:3`. Inputs that it leaves out have their defaults. */
export interface RunLink {
  readonly url: string;
  readonly input: Input;
  /** A number, `last`, or an event and its ordinal, which still holds after the listing is edited. */
  readonly step: string;
}

export function parseRunLink(lesson: Lesson, url: string): RunLink {
  const query = new URLSearchParams(url);
  const step = query.get("step") ?? "1";
  query.delete("step");
  return { url, input: readInput(lesson, [...query]), step };
}

export function stepOfLink(run: LessonRun, { url, step }: RunLink): number {
  if (!step.includes(":")) return Math.min(readStep(step, "step"), run.trace.stepCount);
  const found = run.stepOfEvent(step);
  if (found === undefined) throw new Error(`${url}: the run has no event ${step}`);
  return found;
}
