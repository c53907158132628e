// A lesson's `problem/` folder.
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { drawInput } from "../judge/format/draw.ts";
import { parseFormat } from "../judge/format/parse.ts";
import type { Problem } from "../judge/problem.ts";
import { FACTS, LANGUAGES, type Language, type Sources } from "../languages/table.ts";
import { LOCALES, type Locale } from "../locale/locale.ts";
import { Refusal } from "../locale/messages.ts";
import { type Images, readImages } from "./images.ts";
import { type FilePosition, Mistake, readBookFile } from "./mistake.ts";
import { onlyKeys, YamlFile } from "./yaml-file.ts";

/** The folder, within a lesson's. */
export const PROBLEM = "problem";

export interface ProblemFiles {
  readonly problem: Problem;
  readonly folder: string;
  /** What the reader's editor starts with. */
  readonly starters: Sources;
  /** Markdown. */
  readonly statements: Partial<Record<Locale, string>>;
  readonly images: Images;
  readonly settings: YamlFile;
}

export const [FORMAT, TESTS] = ["format.txt", "tests.yaml"];
export const programFile = (name: string, language: Language): string => name + FACTS[language].endings[0];

const lines = v.pipe(
  v.string("|"),
  v.transform((text) => `${text.trimEnd()}\n`),
);
const Tests = onlyKeys({
  samples: v.pipe(v.array(onlyKeys({ input: lines, output: lines }), "- input: …"), v.nonEmpty("- input: …")),
  edges: v.optional(v.array(lines, "- |"), []),
  large: v.optional(v.array(lines, "- |")),
  tolerance: v.optional(v.pipe(v.string("1e-6"), v.transform(Number), v.minValue(0, "1e-6"))),
});

/** Does something with a format, and blames its file for a mistake in it. */
export function inFormat(place: FilePosition, work: () => unknown): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Mistake(place, "mistake.format", (lang) => ({ reason: error.in(lang) }));
  }
}

/** Nothing if the lesson has no problem. */
export async function loadProblem(lesson: string): Promise<ProblemFiles | undefined> {
  const folder = join(lesson, PROBLEM);
  const has = (name: string) => existsSync(join(folder, name));
  if (!has(FORMAT) && !has(TESTS)) return undefined;
  const read = async <Key extends string>(
    keys: readonly Key[],
    nameOf: (key: Key) => string,
    isNeeded = true,
  ) => {
    const found = keys.filter((key) => has(nameOf(key)));
    if (isNeeded && found.length === 0)
      throw new Mistake({ path: folder, line: 1 }, "mistake.problemFile", {
        names: keys.map(nameOf).join(", "),
      });
    const texts = found.map(async (key) => [key, await readBookFile(join(folder, nameOf(key)))]);
    return Object.fromEntries(await Promise.all(texts)) as Partial<Record<Key, string>>;
  };
  const text = async (name: string) => (await read([name], () => name))[name] ?? "";
  const programs = (name: string, isNeeded: boolean) =>
    read(LANGUAGES, (language) => programFile(name, language), isNeeded);

  const [format, settings] = [await text(FORMAT), new YamlFile(join(folder, TESTS), await text(TESTS))];
  const { samples, edges, large = [format], tolerance } = settings.read(Tests);
  inFormat({ path: join(folder, FORMAT), line: 1 }, () => drawInput(parseFormat(format), 1, 3));
  for (const [at, each] of large.entries()) inFormat(settings.placeOf("large", at), () => parseFormat(each));
  const [checker] = Object.entries(await programs("checker", false)) as [Language, string][];
  const problem: Problem = {
    format,
    large,
    edges,
    samples: samples.map(({ input, output }, at) => ({ name: `sample/${at + 1}`, input, answer: output })),
    solutions: await programs("solution", true),
    comparing: { tolerance, checker: checker && { language: checker[0], source: checker[1] } },
  };
  const statements = await read(LOCALES, (lang) => `${lang}.md`);
  const shown = Object.entries(statements).map(([lang, markdown]) =>
    readImages(markdown, { path: join(folder, `${lang}.md`), line: 1 }),
  );
  const images = new Map((await Promise.all(shown)).flatMap((each) => [...each]));
  return { problem, folder, settings, statements, images, starters: await programs("starter", false) };
}
