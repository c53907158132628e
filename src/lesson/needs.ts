import type { Program } from "../trace/format.ts";
import type { Lesson } from "./define.ts";

const COMMENTS = { python: /#.*/g, cpp: /\/\/.*|\/\*[\s\S]*?\*\//g };

/** The functions and variables that a lesson looks for and a listing does not have. */
export function missingNames(lesson: Lesson, { source, language }: Program): string[] {
  const occasions = [...Object.values(lesson.events), ...Object.values(lesson.invariants)];
  const triggers = occasions.flatMap(({ at }) =>
    "function" in at ? at.function : "variable" in at ? at.variable : [],
  );
  const words = new Set(source.replace(COMMENTS[language], "").match(/\p{XID_Continue}+/gu));
  return [...new Set([lesson.entry, ...triggers, ...(lesson.reads ?? [])])].filter(
    (name) => !words.has(name),
  );
}
