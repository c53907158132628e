import { basename, resolve } from "node:path";
import { readContents } from "../book/book.ts";
import { type LessonFiles, loadLesson } from "../book/lesson-files.ts";
import { Mistake } from "../book/mistake.ts";
import { mistakesInNeeds } from "../book/needs.ts";
import { checkLesson } from "../check/check-lesson.ts";
import { messageText } from "../locale/messages.ts";
import { plain } from "../locale/phrase.ts";
import type { Common } from "./options.ts";
import { print, printJson, withProgress } from "./terminal.ts";

/** A lesson that cannot be read does not keep the others from being checked. */
const tryLoading = (folder: string) =>
  loadLesson(folder).catch((error) => (error instanceof Mistake ? error : Promise.reject(error)));

export async function checkBook(directory: string | undefined, { lang, json }: Common): Promise<boolean> {
  const lessons = [];
  const { settings, own, included, known } = await readContents(directory);
  const folders = [...own, ...included];
  const loaded = await Promise.all(folders.map(tryLoading));
  const book = loaded.filter((files): files is LessonFiles => !(files instanceof Mistake));
  for (const [at, files] of loaded.entries()) {
    const isOwn = at < own.length;
    const misplaced = files instanceof Mistake ? [files] : mistakesInNeeds(files, book, known, settings);
    if (!isOwn && misplaced.length === 0) continue;
    const slug = basename(resolve(folders[at] as string));
    const { runs, mistakes: found } = await withProgress(async (show) => {
      show(slug);
      return isOwn && !(files instanceof Mistake) ? checkLesson(files) : { runs: 0, mistakes: [] };
    });
    const mistakes = [...misplaced, ...found];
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
