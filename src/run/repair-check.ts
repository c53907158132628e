import type { Input, Lesson } from "../lesson/define.ts";
import { randomInput, readInput } from "../lesson/input.ts";
import type { LessonRun } from "./lesson-run.ts";

const RANDOM_INPUTS = 30;

/** How a reader's repair of the broken listing fared: the inputs that it passed, and the first that it did not. */
export interface RepairReport {
  readonly passed: number;
  readonly failed?: Input;
}

export function isRight(run: LessonRun): boolean {
  return run.isAccepted && run.isSoundAt(run.steps);
}

/** Tries a listing on the default input, the examples and random inputs. `open` gives its run on one. */
export async function checkRepair(
  lesson: Lesson,
  open: (input: Input) => Promise<LessonRun>,
): Promise<RepairReport> {
  const random = Array.from({ length: RANDOM_INPUTS }, (_, seed) => randomInput(lesson, `${seed}`, "seed"));
  const inputs = [readInput(lesson, []), ...Object.values(lesson.examples), ...random];
  for (const [passed, input] of inputs.entries())
    if (!isRight(await open(input))) return { passed, failed: input };
  return { passed: inputs.length };
}
