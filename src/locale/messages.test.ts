import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { en } from "./terminal-en.ts";

/** What a browser never runs. */
const FOR_NODE = /^(cli|book|check|site|locale)\/|^run\/disk|\.test\./;

test("no code that a browser runs asks for a message that only the command has", () => {
  const paths = readdirSync("src", { recursive: true }).filter(
    (path) => /\.tsx?$/.test(path) && !FOR_NODE.test(path),
  );
  const asked = paths.flatMap((path) => {
    const source = readFileSync(`src/${path}`, "utf8");
    return Object.keys(en).flatMap((key) => (source.includes(`"${key}"`) ? `${path}: ${key}` : []));
  });
  expect(paths).toContain("print/compose.ts");
  expect(asked).toEqual([]);
});
