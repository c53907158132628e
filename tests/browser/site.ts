// Builds the site, and serves it under a path.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith, removeFolders } from "../support/folders.ts";
import { IS_SWEEP } from "../support/sweep.ts";
import { host } from "./host.ts";

/** `npm test` builds only the lessons that these tests name, so that its time does not grow with the book. */
function namedLessons() {
  const tests = readdirSync("tests/browser").map((name) => readFileSync(`tests/browser/${name}`, "utf8"));
  return readdirSync("lessons").filter(
    (slug) => slug !== "book.yaml" && new RegExp(`[/"]${slug}[/"]`).test(tests.join()),
  );
}

const ROUTE = "routes: [{ title: Recursion, stages: [{ title: First, lessons: [hanoi, tromino] }] }]";

export default async function serveBuiltSite() {
  const folder = folderWith();
  const book = IS_SWEEP ? [] : [folderWith({ "book.yaml": `include: [${namedLessons()}]\n${ROUTE}` })];
  execFileSync("node", ["bin/gaam.js", "build", ...book, "-o", join(folder, "book"), "--base", "/book/"]);
  const { origin, stop } = await host(folder);
  process.env.SITE_FOLDER = folder;
  process.env.SITE_URL = `${origin}/book/`;
  return () => {
    stop();
    removeFolders();
  };
}
