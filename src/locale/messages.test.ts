import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { AT_HAND } from "./at-hand.ts";
import { en } from "./en.ts";

/** What a browser never runs. */
const FOR_NODE = /^(cli|book|check|site|system|article|locale)\/|\.test\./;
/** The two exceptions are also the names of a class and of a kind of document. */
const NOT_IN_PAGES = Object.keys(AT_HAND.en).filter(
  (key) => !(key in en) && !/^(notices|article)$/.test(key),
);

test("no code that a browser runs asks for a message that pages do not download", () => {
  const paths = readdirSync("src", { recursive: true }).filter(
    (path) => /\.tsx?$/.test(path) && !FOR_NODE.test(path),
  );
  const asked = paths.flatMap((path) => {
    const source = readFileSync(`src/${path}`, "utf8");
    return NOT_IN_PAGES.flatMap((key) => (source.includes(`"${key}"`) ? `${path}: ${key}` : []));
  });
  expect(paths).toContain("print/compose.ts");
  expect(asked).toEqual([]);
});
