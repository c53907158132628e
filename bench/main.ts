// Prints each figure beside its baseline. Name groups to run only those: `npm run bench -- recording`.

import { cpp } from "./cpp.ts";
import { report } from "./figures.ts";
import { mutation } from "./mutation.ts";
import { phone } from "./phone.ts";
import { printing, printPages } from "./printing.ts";
import { containers, memory, recording } from "./recording.ts";
import { seeking } from "./seeking.ts";
import { solving } from "./solving.ts";
import { starting, weight } from "./starting.ts";

const GROUPS = {
  recording,
  containers,
  memory,
  cpp,
  starting,
  seeking,
  weight,
  phone,
  printing,
  solving,
  mutation,
};
const wanted = process.argv.slice(2);

if (wanted[0] === "--print") await printPages(wanted[1] as "handout" | "slides", Number(wanted[2]));

for (const [name, measure] of Object.entries(GROUPS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  for await (const figure of measure()) if (!report(figure)) process.exitCode = 1;
}
