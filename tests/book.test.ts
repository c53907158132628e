// What must be true of the book as a whole. Each lesson's own tests are in its folder.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { BUILT_IN, loadBook, readContents } from "../src/book/book.ts";
import { folderWith, removeFolders } from "./support/folders.ts";

afterAll(removeFolders);

const { lessons: book } = await loadBook();
const hasCompiler = spawnSync("g++", ["--version"]).status === 0;

test.skipIf(!hasCompiler)("the C++ listings compile under g++ without a warning", () => {
  // In one unit, because g++ takes seconds over the header that each of them includes.
  const parts = book.map(
    ({ slug, listings }, index) => `namespace lesson${index} {\n#line 1 "${slug}"\n${listings.cpp}}`,
  );
  const input = ["#include <bits/stdc++.h>", ...parts].join("\n").replace(/(?<=\n)#include .*/g, "");
  const flags = ["-std=c++17", "-pedantic", "-Wall", "-Wextra", "-fsyntax-only", "-xc++", "-"];
  expect(spawnSync("g++", flags, { input, encoding: "utf8" })).toMatchObject({ status: 0, stderr: "" });
});

test("each lesson is in a listed chapter and on a route, and nothing is used before it is taught", async () => {
  const { settings, known } = await readContents();
  const routes = settings.routes.map(({ stages }) => stages.flatMap(({ lessons }) => lessons));
  expect(settings.chapters.flatMap(({ lessons }) => lessons).sort()).toEqual(known.toSorted());
  expect([...new Set(routes.flat())].sort()).toEqual(known.toSorted());
  const needsOf = (slug) => book.find((files) => files.slug === slug).lesson.needs ?? [];
  const early = routes.flatMap((order) =>
    order.flatMap((slug, at) =>
      needsOf(slug).flatMap((need) => (order.slice(0, at).includes(need) ? [] : `${slug} needs ${need}`)),
    ),
  );
  expect(early).toEqual([]);
});

test("the articles link only to lessons that exist", () => {
  const linked = book.flatMap(({ text }) =>
    Object.values(text).flatMap(({ article }) =>
      [...article.matchAll(/\]\(\.\.\/([^/)]*)/g)].map(([, slug]) => slug),
    ),
  );
  expect(linked.length).toBeGreaterThan(0);
  expect(linked.filter((name) => !book.some(({ slug }) => slug === name))).toEqual([]);
});

test("one lesson is a book too, and its problem is no second lesson", async () => {
  const { lessons } = await loadBook(join(BUILT_IN, "queue"));
  expect(lessons.map(({ slug, problem }) => [slug, problem !== undefined])).toEqual([["queue", true]]);
});

test("an author's lesson takes a built-in one's place only in a book that includes that one", async () => {
  const chapterIn = async (settings) => {
    const lesson = {
      "queue/en.md": "---\ntitle: Mine\nentry: f\n---\n",
      "queue/listing.py": "def f():\n    pass",
    };
    return (await loadBook(folderWith({ ...lesson, "book.yaml": settings }))).chapters[0].title.en;
  };
  expect([await chapterIn("title: Mine"), await chapterIn("include: [queue]")]).toEqual([
    "Lessons",
    "Foundations",
  ]);
});
