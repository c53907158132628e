import { withoutComments } from "../languages/table.ts";
import type { Program } from "../trace/format.ts";
import type { Lesson } from "./define.ts";

/** The functions and variables that a lesson looks for and a listing does not have. */
export function missingNames(lesson: Lesson, { source, language }: Program): string[] {
  const occasions = [...Object.values(lesson.events), ...Object.values(lesson.invariants)];
  const triggers = occasions.flatMap(({ at }) =>
    "function" in at ? at.function : "variable" in at ? at.variable : [],
  );
  const words = new Set(withoutComments(source, language).match(/\p{XID_Continue}+/gu));
  return [...new Set([lesson.entry, ...triggers, ...(lesson.reads ?? [])])].filter(
    (name) => !words.has(name),
  );
}
