// Prints each figure beside its baseline. Name groups to run only those: `npm run bench -- recording`.

import { spawnSync } from "node:child_process";
import { building } from "./building.ts";
import { cpp } from "./cpp.ts";
import { report } from "./figures.ts";
import { mutation } from "./mutation.ts";
import { compiling, phone } from "./phone.ts";
import { printing, printPages } from "./printing.ts";
import { containers, memory, recording } from "./recording.ts";
import { seeking } from "./seeking.ts";
import { solving } from "./solving.ts";
import { starting } from "./starting.ts";
import { mistakes, stressing, stressMemory } from "./stress.ts";
import { submitting } from "./submitting.ts";
import { folding, unrecorded } from "./unrecorded.ts";
import { weight } from "./weight.ts";

const GROUPS = {
  recording,
  containers,
  memory,
  cpp,
  unrecorded,
  folding,
  stressing,
  stressMemory,
  mistakes,
  submitting,
  starting,
  seeking,
  weight,
  phone,
  compiling,
  building,
  printing,
  solving,
  mutation,
};
const words = process.argv.slice(2);
const named = Object.entries(GROUPS).filter(([name]) => words.includes(name));

if (words[0] === "--print") await printPages(words[1] as "handout" | "slides", Number(words[2]));
else if (named.length === 1) {
  for await (const figure of named[0][1]()) if (!report(figure)) process.exitCode = 1;
  // An interpreter on this thread may have left a timer.
  process.exit();
} else {
  // Each in a process of its own, so that one's garbage does not slow the next.
  for (const [name] of named.length > 0 ? named : Object.entries(GROUPS)) {
    const { status } = spawnSync(process.execPath, [...process.execArgv, process.argv[1], name], {
      stdio: "inherit",
    });
    if (status !== 0) process.exitCode = 1;
  }
}
