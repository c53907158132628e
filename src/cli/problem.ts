// `gaam problem`.
import { exportProblem } from "../book/export-problem.ts";
import { messageText } from "../locale/messages.ts";
import { writeWhole } from "../system/disk.ts";
import type { Common } from "./options.ts";
import { runQuietly } from "./recording.ts";
import { print, printJson, withProgress } from "./terminal.ts";

export async function writeProblem(
  name: string,
  { lang, json, seed = 0, output }: Common & { seed?: number; output: string },
): Promise<void> {
  const { zip, tests } = await withProgress((show) =>
    exportProblem(runQuietly, name, seed, (made, count) =>
      show(messageText(lang, "problem.making", { made, count })),
    ),
  );
  await writeWhole(output, zip);
  if (json) printJson({ path: output, seed, tests: tests.map((test) => test.name) });
  else print(messageText(lang, "cli.problem", { path: output, count: tests.length }));
}
