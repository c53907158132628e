import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isSlug, LISTING_FILES } from "../book/lesson-files.ts";
import en from "../book/starter/en.md?raw";
import fa from "../book/starter/fa.md?raw";
import cpp from "../languages/cpp/starters/listing.cpp?raw";
import python from "../languages/python/starters/listing.py?raw";
import { messageText, Refusal } from "../locale/messages.ts";
import { reasonOf } from "../system/disk.ts";
import type { Language } from "../trace/format.ts";
import type { Common } from "./options.ts";
import { print, printJson } from "./terminal.ts";

export async function newLesson(
  slug: string,
  options: Common & { dir?: string; code?: Language },
): Promise<void> {
  const { dir = ".", code = "python", lang } = options;
  if (!isSlug(slug)) throw new Refusal("mistake.slug", { name: slug });
  const path = join(dir, slug);
  const files = { [LISTING_FILES[code]]: { python, cpp }[code], [`${lang}.md`]: { fa, en }[lang] };
  try {
    await mkdir(dir, { recursive: true });
    await mkdir(path);
    for (const [name, content] of Object.entries(files)) await writeFile(join(path, name), content);
  } catch (error) {
    const { code, path: failed } = error as NodeJS.ErrnoException;
    throw new Refusal(code === "EEXIST" && failed === path ? "cli.exists" : "file.write", {
      path,
      reason: reasonOf(error),
    });
  }
  const paths = Object.keys(files).map((name) => join(path, name));
  if (options.json) printJson({ path, files: paths });
  else print(messageText(lang, "cli.created", { paths: paths.join(", "), dir }));
}
