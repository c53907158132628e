import { execFileSync } from "node:child_process";
import { loadLesson } from "../src/book/lesson-files.ts";
import { highlight } from "../src/languages/highlight.ts";
import { compose } from "../src/print/compose.ts";
import { nodeEngine } from "../src/print/node.ts";
import { planPrint } from "../src/print/plan.ts";
import { lessonSubject } from "../src/print/subject.ts";
import { Recordings } from "../src/site/recordings.ts";
import { type Figure, milliseconds } from "./figures.ts";

const [FEW, MANY] = [25, 250];

/** Runs in a process of its own, since the engine's memory never shrinks. The first page warms it up. */
export async function printPages(kind: "handout" | "slides", pages: number): Promise<void> {
  const files = await loadLesson("lessons/tromino");
  const subject = lessonSubject(
    await new Recordings().open(files, { k: 3, row: 2, col: 5 }, "fa"),
    "tromino",
  );
  const engine = await nodeEngine();
  const lines = await highlight(subject.trace.program);
  const planTo = (to: number) => planPrint(subject, { kind, paper: "a4", steps: { from: 1, to } }, lines, 0);
  const print = (to: number) =>
    engine.print(compose(subject, planTo(to), { lines, article: undefined, site: undefined }));
  print(1);
  let steps = 1;
  while (planTo(steps + 1).pages <= pages) steps++;
  const ms = milliseconds(() => print(steps));
  console.log(JSON.stringify({ ms, MB: engine.memoryBytes / 1e6 }));
}

export async function* printing(): AsyncGenerator<Figure> {
  for (const kind of ["handout", "slides"]) {
    const [few, many] = [FEW, MANY].map((pages) =>
      JSON.parse(String(execFileSync("node", [process.argv[1] as string, "--print", kind, `${pages}`]))),
    );
    for (const [unit, what] of [
      ["ms", "time"],
      ["MB", "the engine's memory"],
    ] as const) {
      const baseline = { what: `${FEW} pages`, value: few[unit] };
      yield {
        what: `Printing ${MANY} pages of ${kind}, ${what}`,
        value: many[unit],
        unit,
        baseline,
        atMost: MANY / FEW,
      };
    }
  }
}
