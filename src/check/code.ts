// Mistakes in a lesson's code that throw nothing, and would only show as "NaN" or as a question with no right answer.
import { type LessonFiles, listingFile } from "../book/lesson-files.ts";
import { lineWith, Mistake } from "../book/mistake.ts";
import type { LessonRun } from "../run/lesson-run.ts";

const LOOKUP = /\.(?:variable|argument|number|frame|calls)\(\s*["'`](\p{XID_Continue}+)["'`]\s*\)/gu;

/** A name may be in one listing alone, since Python and C++ differ. */
export function misspeltNames({ sources, listings, language }: LessonFiles): Mistake[] {
  const known = new Set(
    Object.values(listings)
      .join(" ")
      .match(/\p{XID_Continue}+/gu),
  );
  return sources().flatMap(({ path, text }) =>
    [...text.matchAll(LOOKUP)]
      .filter(([, name = ""]) => !known.has(name))
      .map(
        ([lookup, name = ""]) =>
          new Mistake({ path, line: lineWith(text, lookup) }, "mistake.name", {
            name,
            path: listingFile(language),
          }),
      ),
  );
}

export function unanswerable({ placeOf }: LessonFiles, run: LessonRun): Mistake[] {
  const { call = "" } = run.trace.program;
  return [...run.events].flatMap(([name, steps]) => {
    const step = steps.find((each) => {
      const question = run.questionAt(each);
      if (question?.kind === "choice") return !Object.hasOwn(question.choices, question.choice);
      return question?.kind === "number" && !Number.isInteger(question.number);
    });
    return step ? new Mistake(placeOf(name), "mistake.answer", { name, step, call }) : [];
  });
}
