import { readFileSync } from "node:fs";

/** The tutorial's blocks of code, in order: each a file to write, or else commands to run. */
export const TUTORIAL = Array.from(
  readFileSync("docs/tutorial.md", "utf8").matchAll(/(?:^`(lessons\/\S+)`\n\n)?^```\w+\n(.*?)^```/gms),
  ([, path, text]) => ({ path, text }),
);

/** The sieve lesson's files, as they first are and as they end. */
export function sieveFiles(stage) {
  const blocks = TUTORIAL.filter(({ path }) => path?.startsWith("lessons/sieve/"));
  const written = stage === "plain" ? blocks.slice(0, 2) : blocks;
  return Object.fromEntries(written.map(({ path, text }) => [path.replace("lessons/", ""), text]));
}
