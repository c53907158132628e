import { basename, resolve } from "node:path";
import { readContents } from "../book/book.ts";
import { loadLesson } from "../book/lesson-files.ts";
import { Mistake } from "../book/mistake.ts";
import { checkLesson } from "../check/check-lesson.ts";
import { messageText } from "../locale/messages.ts";
import { plain } from "../locale/phrase.ts";
import type { Common } from "./options.ts";
import { print, printJson, withProgress } from "./terminal.ts";

/** A lesson that cannot be read does not keep the others from being checked. */
async function checkFolder(folder: string): Promise<{ runs: number; mistakes: Mistake[] }> {
  try {
    return await checkLesson(await loadLesson(folder));
  } catch (error) {
    if (error instanceof Mistake) return { runs: 0, mistakes: [error] };
    throw error;
  }
}

export async function checkBook(directory: string | undefined, { lang, json }: Common): Promise<boolean> {
  const lessons = [];
  for (const folder of (await readContents(directory)).own) {
    const slug = basename(resolve(folder));
    const { runs, mistakes } = await withProgress((show) => {
      show(slug);
      return checkFolder(folder);
    });
    const problems = mistakes.map((mistake) => ({
      kind: mistake.key.split(".")[1],
      file: mistake.place.path,
      line: mistake.place.line,
      message: plain(mistake.told(lang), lang),
    }));
    lessons.push({ slug, runs, problems });
    const heading = messageText(lang, mistakes.length > 0 ? "cli.unsound" : "cli.sound", {
      slug,
      runs,
      count: mistakes.length,
    });
    if (!json)
      print([heading, ...mistakes.map((mistake) => `  ${plain(mistake.in(lang), lang)}`)].join("\n"));
  }
  const ok = lessons.every(({ problems }) => problems.length === 0);
  if (json) printJson({ ok, lessons });
  return ok;
}
