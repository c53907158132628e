import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import * as v from "valibot";
import { parse } from "yaml";
import { brokenListings } from "../lesson/bug.ts";
import { CHAPTERS, type Lesson, type Words } from "../lesson/define.ts";
import type { Lang } from "../locale/language.ts";
import { Refusal } from "../locale/messages.ts";
import { packageRoot } from "../run/node.ts";
import { readText } from "./text-file.ts";

/** A lesson's folder, read and bundled. */
export interface LessonFiles {
  readonly slug: string;
  readonly folder: string;
  readonly lesson: Lesson;
  /** `lesson.ts` with all that it imports, as one module. */
  readonly bundle: string;
  /** Every lesson has one in Python. */
  readonly listings: { readonly python: string; readonly cpp?: string };
  /** The same, with the lesson's bug in them. */
  readonly broken: LessonFiles["listings"] | undefined;
  readonly text: Record<Lang, { readonly words: Words; readonly article: string }>;
}

export const LISTING_FILES = { python: "listing.py", cpp: "listing.cpp" } as const;
export const BUILT_IN = fileURLToPath(new URL("lessons", packageRoot));

const section = v.optional(v.record(v.string(), v.string()), {});
const FrontMatter = v.object({
  title: v.string(),
  summary: v.string(),
  keywords: v.optional(v.array(v.string()), []),
  bug: v.optional(v.object({ story: v.string(), hint: v.string(), solution: v.string() })),
  inputs: section,
  examples: section,
  events: section,
  invariants: section,
  say: section,
});

/** Runs `read`, and blames `path` for whatever goes wrong. */
export async function blaming<T>(path: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    const reason = error instanceof v.ValiError ? v.summarize(error.issues) : (error as Error).message;
    throw error instanceof Refusal && "path" in error.values
      ? error
      : new Refusal("book.fault", { path, reason });
  }
}

function readWords(path: string): Promise<LessonFiles["text"][Lang]> {
  return blaming(path, async () => {
    const [, frontMatter = "", article = ""] = /^---\n(.*?)\n---\n(.*)$/s.exec(await readText(path)) ?? [];
    return { words: v.parse(FrontMatter, parse(frontMatter) ?? {}), article };
  });
}

function bundleLesson(path: string): Promise<Pick<LessonFiles, "lesson" | "bundle">> {
  return blaming(path, async () => {
    const { outputFiles } = await build({
      entryPoints: [path],
      alias: { gaam: fileURLToPath(new URL("dist/lesson-api.js", packageRoot)) },
      bundle: true,
      minify: true,
      format: "esm",
      target: "es2022",
      charset: "utf8",
      write: false,
      logLevel: "silent",
      // A `tsconfig.json` near the lesson must not change what `gaam` means.
      tsconfigRaw: {},
    });
    const bundle = outputFiles[0]?.text ?? "";
    const { default: lesson } = await import(`data:text/javascript,${encodeURIComponent(bundle)}`);
    if (!lesson?.inputs) throw new Error("export default defineLesson({ … })");
    return { lesson, bundle };
  });
}

export async function loadLesson(folder: string): Promise<LessonFiles> {
  const cppPath = join(folder, LISTING_FILES.cpp);
  const [code, python, cpp, fa, en] = await Promise.all([
    bundleLesson(resolve(folder, "lesson.ts")),
    readText(join(folder, LISTING_FILES.python)),
    existsSync(cppPath) ? readText(cppPath) : undefined,
    readWords(join(folder, "fa.md")),
    readWords(join(folder, "en.md")),
  ]);
  const listings = { python, ...(cpp !== undefined && { cpp }) };
  return {
    slug: basename(folder),
    folder,
    ...code,
    listings,
    broken: await blaming(join(folder, "lesson.ts"), async () => brokenListings(code.lesson, listings)),
    text: { fa, en },
  };
}

export async function slugsIn(directory: string): Promise<string[]> {
  const names = await readdir(directory).catch(() => {
    throw new Refusal("file.missing", { path: directory });
  });
  const slugs = names.filter((name) => existsSync(join(directory, name, "lesson.ts"))).sort();
  if (slugs.length === 0) throw new Refusal("book.empty", { path: directory });
  return slugs;
}

/** Every lesson in a folder of lessons, in the order of their chapters. */
export async function loadBook(directory = BUILT_IN): Promise<LessonFiles[]> {
  const lessons = await Promise.all(
    (await slugsIn(directory)).map((slug) => loadLesson(join(directory, slug))),
  );
  return lessons.sort(
    ({ lesson: a }, { lesson: b }) =>
      CHAPTERS.indexOf(a.chapter) - CHAPTERS.indexOf(b.chapter) || (a.place ?? 0) - (b.place ?? 0),
  );
}
