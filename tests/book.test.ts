// What must be true of the book as a whole. Each lesson's own tests are in its folder.
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { loadBook } from "../src/site/book.ts";

const book = await loadBook();
const hasCompiler = spawnSync("g++", ["--version"]).status === 0;

test.skipIf(!hasCompiler)("the C++ listings compile under g++ without a warning", () => {
  // In one unit, because g++ takes seconds over the header that each of them includes.
  const parts = book.map(
    ({ slug, listings }, index) => `namespace lesson${index} {\n#line 1 "${slug}"\n${listings.cpp}}`,
  );
  const input = ["#include <bits/stdc++.h>", ...parts].join("\n").replace(/(?<=\n)#include .*/g, "");
  const flags = ["-std=gnu++20", "-Wall", "-Wextra", "-fsyntax-only", "-xc++", "-"];
  expect(spawnSync("g++", flags, { input, encoding: "utf8" })).toMatchObject({ status: 0, stderr: "" });
});
