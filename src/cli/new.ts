import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isSlug, listingFile } from "../book/lesson-files.ts";
import en from "../book/starter/en.md?raw";
import fa from "../book/starter/fa.md?raw";
import { SHIPPED } from "../languages/shipped.ts";
import type { Language } from "../languages/table.ts";
import { DEFAULT_LANGUAGE } from "../languages/table.ts";
import { messageText, Refusal } from "../locale/messages.ts";
import { reasonOf } from "../system/disk.ts";
import type { Common } from "./options.ts";
import { print, printJson } from "./terminal.ts";

export async function newLesson(
  slug: string,
  options: Common & { dir?: string; code?: Language },
): Promise<void> {
  const { dir = ".", code = DEFAULT_LANGUAGE, lang } = options;
  if (!isSlug(slug)) throw new Refusal("mistake.slug", { name: slug });
  const path = join(dir, slug);
  const files = { [listingFile(code)]: SHIPPED[code].firstListing, [`${lang}.md`]: { fa, en }[lang] };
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
