import { join } from "node:path";
import { expect } from "vitest";
import { BUILT_IN } from "../../src/book/book.ts";
import { loadLesson, programFor } from "../../src/book/lesson-files.ts";
import { recordProgram } from "../../src/languages/node.ts";
import { readInput } from "../../src/lesson/input.ts";
import { plain } from "../../src/locale/phrase.ts";
import { LessonRun } from "../../src/run/lesson-run.ts";
import { lessonReport } from "../../src/run/report.ts";

/** Gives a function that runs a lesson on an input, optionally with one edit to its listing. */
export async function lessonRunner(slug, language = "python") {
  const files = await loadLesson(join(BUILT_IN, slug));
  const listing = files.listings[language];
  return async (given = {}, edit = ["", ""]) => {
    expect(listing).toContain(edit[0]);
    const input = readInput(files.lesson, [], given);
    expect(input).toMatchObject(given);
    const { trace } = await recordProgram({
      ...programFor(files, input, language),
      source: listing.replace(...edit),
    });
    const run = new LessonRun(trace, files.lesson, input, files.text.en.words, "en");
    return { run, report: lessonReport(run), tell: (step) => plain(run.narration(step), "en") };
  };
}

export function expectSound({ status, invariants }, about = undefined) {
  expect(status, about).toBe("finished");
  for (const invariant of invariants)
    expect(invariant, about).toMatchObject({ firstFailure: null, skipped: 0 });
}

export const marksOf = (scene) =>
  scene.marks.flatMap((mark) => (mark.shape === "group" ? marksOf(mark) : [mark]));
