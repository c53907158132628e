// A book's `book.yaml`.
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import type { Locale } from "../locale/locale.ts";
import { readBookFile } from "./mistake.ts";
import { onlyKeys, YamlFile } from "./yaml-file.ts";

export type ByLocale = Partial<Record<Locale, string>>;

const translated = v.pipe(
  v.union(
    [v.string(), onlyKeys({ fa: v.optional(v.string()), en: v.optional(v.string()) })],
    "{ fa: …, en: … }",
  ),
  v.transform(
    (given): ByLocale =>
      typeof given === "string"
        ? { fa: given, en: given }
        : { fa: given.fa ?? given.en, en: given.en ?? given.fa },
  ),
);
const names = v.array(v.string(), "[bfs, dfs]");
const listOf = <Item extends v.GenericSchema>(item: Item) => v.array(item, "- title: …");
const group = { title: translated, lessons: names };

const Schema = onlyKeys({
  title: v.optional(translated, {}),
  summary: v.optional(translated, {}),
  include: v.optional(v.union([v.literal("all"), names], "[bfs, dfs]"), []),
  chapters: v.optional(
    listOf(onlyKeys({ ...group, id: v.optional(v.string()), keywords: v.optional(names, []) })),
    [],
  ),
  routes: v.optional(
    listOf(
      onlyKeys({ title: translated, summary: v.optional(translated, {}), stages: listOf(onlyKeys(group)) }),
    ),
    [],
  ),
});

export type Settings = v.InferOutput<typeof Schema> & { readonly file: YamlFile };

export async function readSettings(directory: string): Promise<Settings> {
  const path = ["book.yaml", "book.yml"].map((name) => join(directory, name)).find(existsSync);
  const file = new YamlFile(path ?? directory, path ? await readBookFile(path) : "");
  return { ...file.read(Schema), file };
}
