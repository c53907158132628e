// How many of a listing's quiet slips its invariants catch. `npm run bench -- mutation lis heap` tries only those lessons.
import { createHash } from "node:crypto";
import { loadBook } from "../src/book/book.ts";
import { type LessonFiles, programFor } from "../src/book/lesson-files.ts";
import type { Input } from "../src/lesson/define.ts";
import { randomInput, readInput } from "../src/lesson/input.ts";
import { LessonRun } from "../src/run/lesson-run.ts";
import { recorder } from "../src/run/node.ts";
import type { Figure } from "./figures.ts";
import { type Mutant, mutantsOf } from "./mutants.ts";

const MUTANTS = 24;
const SEEDS = 6;
const LIMITS = { steps: 30_000, idleSeconds: 5 };

/** Ordered by a hash, so that nobody chooses them. `MUTATION_SALT` draws another sample. */
function sampleOf(mutants: readonly Mutant[]): Mutant[] {
  const rank = ({ source }: Mutant) =>
    createHash("sha256")
      .update(`${process.env.MUTATION_SALT ?? ""}${source}`)
      .digest("hex");
  return [...mutants].sort((a, b) => (rank(a) < rank(b) ? -1 : 1)).slice(0, MUTANTS);
}

/** A mutant is judged on the first input for which it finishes with a wrong answer. */
async function firstWrongRun(files: LessonFiles, source: string, inputs: readonly Input[]) {
  for (const input of inputs) {
    const { trace } = await recorder.record({ ...programFor(files, input), source }, { limits: LIMITS });
    if (trace.outcome.status === "limit") return undefined;
    if (trace.outcome.status !== "finished") continue;
    const run = new LessonRun(trace, files.lesson, input, files.text.en.words, "en");
    if (!run.isAccepted) return run;
  }
  return undefined;
}

export async function* mutation(): AsyncGenerator<Figure> {
  const { lessons: book } = await loadBook();
  const named = book.filter(({ slug }) => process.argv.includes(slug));
  const total = { wrong: 0, caught: 0 };
  for (const files of named.length > 0 ? named : book) {
    const { lesson, slug } = files;
    const random = Array.from({ length: SEEDS }, (_, seed) => randomInput(lesson, `${seed}`, "seed"));
    const inputs = [readInput(lesson, []), ...Object.values(lesson.examples), ...random];
    const mutants = sampleOf(mutantsOf(files.listings.python));
    let [wrong, caught] = [0, 0];
    for (const { source, line } of mutants) {
      const run = await firstWrongRun(files, source, inputs);
      if (!run) continue;
      wrong++;
      // A check that throws is skipped, and so has no failure.
      if (run.verdicts.some(({ firstFailure }) => firstFailure && firstFailure.step < run.steps)) caught++;
      else console.log(`  missed in ${run.trace.program.call}: ${source.split("\n")[line - 1]?.trim()}`);
    }
    total.wrong += wrong;
    total.caught += caught;
    const what = `${slug}, of ${wrong} quietly wrong among ${mutants.length} mutants`;
    yield { what, value: caught, unit: "caught", atLeast: 1 };
  }
  const what = `Invariants caught ${total.caught} of ${total.wrong} quietly wrong mutants`;
  yield { what, value: (100 * total.caught) / total.wrong, unit: "%", atLeast: 90 };
}
