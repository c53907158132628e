import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { AT_HAND } from "./at-hand.ts";
import { en } from "./en.ts";
import { enMore } from "./en-more.ts";

/** What a browser never runs. */
const FOR_NODE = /^(cli|book|check|site|system|article|locale)\/|\.test\./;
/** What runs only once all the messages are loaded. */
const AFTER_ALL =
  /^(player\/(export|playground|solve|offline|standalone)|print|judge|engine|languages)\/|^player\/.*(results|setup|move-work|work-file)\.|^worker\/(service|program|judging)|^run\/(outcome|findings|judged)/;
/** These are also the names of a class, a kind of document, a status and a part of the site. */
const NO_KEYS = /^(notices|article|error|playground|format)$/;

test.each([
  ["a browser", FOR_NODE, { ...en, ...enMore }],
  ["a lesson's page", RegExp(`${FOR_NODE.source}|${AFTER_ALL.source}`), en],
])("no code that %s runs asks for a message that it does not download", (_, others, loaded) => {
  const missing = Object.keys(AT_HAND.en).filter((key) => !(key in loaded) && !NO_KEYS.test(key));
  const paths = readdirSync("src", { recursive: true }).filter(
    (path) => /\.tsx?$/.test(path) && !others.test(path),
  );
  const asked = paths.flatMap((path) => {
    const source = readFileSync(`src/${path}`, "utf8");
    return missing.flatMap((key) => (source.includes(`"${key}"`) ? `${path}: ${key}` : []));
  });
  expect(paths).toContain("run/narrate.ts");
  expect(asked).toEqual([]);
});
