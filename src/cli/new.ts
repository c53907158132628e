import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { isLesson, isSlug, listingFile } from "../book/lesson-files.ts";
import { FORMAT, PROBLEM, programFile, TESTS } from "../book/problem-files.ts";
import en from "../book/starter/en.md?raw";
import fa from "../book/starter/fa.md?raw";
import enStatement from "../book/starter/problem/en.md?raw";
import faStatement from "../book/starter/problem/fa.md?raw";
import format from "../book/starter/problem/format.txt?raw";
import tests from "../book/starter/problem/tests.yaml?raw";
import { SHIPPED } from "../languages/shipped.ts";
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from "../languages/table.ts";
import type { Locale } from "../locale/locale.ts";
import { messageText, Refusal } from "../locale/messages.ts";
import { reasonOf } from "../system/disk.ts";
import type { Common } from "./options.ts";
import { print, printJson } from "./terminal.ts";

function problemFiles(lang: Locale): Record<string, string> {
  const programs = LANGUAGES.flatMap((language) =>
    Object.entries(SHIPPED[language].firstProblem).map(([name, source]) => [
      programFile(name, language),
      source,
    ]),
  );
  const statement = { fa: faStatement, en: enStatement }[lang];
  return { [`${lang}.md`]: statement, [FORMAT]: format, [TESTS]: tests, ...Object.fromEntries(programs) };
}

/** Never into a folder that exists. Returns the files' paths. */
async function writeFolder(path: string, files: Record<string, string>): Promise<string[]> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await mkdir(path);
    for (const [name, content] of Object.entries(files)) await writeFile(join(path, name), content);
  } catch (error) {
    const { code, path: failed } = error as NodeJS.ErrnoException;
    throw new Refusal(code === "EEXIST" && failed === path ? "cli.exists" : "file.write", {
      path,
      reason: reasonOf(error),
    });
  }
  return Object.keys(files).map((name) => join(path, name));
}

export async function newLesson(
  slug: string,
  options: Common & { dir?: string; code?: Language; problem?: boolean },
): Promise<void> {
  const { dir = ".", code = DEFAULT_LANGUAGE, lang, problem } = options;
  if (!isSlug(slug)) throw new Refusal("mistake.slug", { name: slug });
  const path = join(dir, slug);
  const files = { [listingFile(code)]: SHIPPED[code].firstListing, [`${lang}.md`]: { fa, en }[lang] };
  const paths = [
    ...(problem && isLesson(path) ? [] : await writeFolder(path, files)),
    ...(problem ? await writeFolder(join(path, PROBLEM), problemFiles(lang)) : []),
  ];
  if (options.json) printJson({ path, files: paths });
  else print(messageText(lang, "cli.created", { paths: paths.join(", "), dir }));
}
