// Prints each figure beside its baseline. Name groups to run only those: `npm run bench -- recording`.
import { inBrowser } from "./browser.ts";
import { report } from "./figures.ts";
import { recording } from "./recording.ts";

const GROUPS = { recording, browser: inBrowser };
const wanted = process.argv.slice(2);

for (const [name, measure] of Object.entries(GROUPS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  for await (const figure of measure()) if (!report(figure)) process.exitCode = 1;
}
