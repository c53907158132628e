// How many of a listing's quiet slips its invariants catch, and whether any answer is misjudged.
// `npm run bench -- mutation lis heap` tries only those lessons.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { BUILT_IN, slugsIn } from "../src/book/book.ts";
import { type LessonFiles, loadLesson, programFor } from "../src/book/lesson-files.ts";
import { recordProgram } from "../src/languages/node.ts";
import type { Input } from "../src/lesson/define.ts";
import { randomInput, readInput } from "../src/lesson/input.ts";
import { LessonRun } from "../src/run/lesson-run.ts";
import type { Trace } from "../src/trace/trace.ts";
import { isRightAnswer } from "../tests/support/answers.ts";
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

const judged = ({ lesson, text }: LessonFiles, input: Input, trace: Trace) =>
  new LessonRun(trace, lesson, input, text.en.words, "en");

/** Whether it is wrong is decided by a checker that shares no code with the lesson. */
async function tryMutant(files: LessonFiles, source: string, owns: readonly LessonRun[]) {
  const tally = { wrongAnswers: 0, approved: 0, blamed: 0 };
  let firstWrong: LessonRun | undefined;
  let isLoud = false;
  for (const own of owns) {
    const { trace } = await recordProgram({ ...own.trace.program, source }, { limits: LIMITS });
    if (trace.outcome.status !== "finished") isLoud = true;
    if (trace.outcome.status === "limit") break;
    if (trace.outcome.status !== "finished") continue;
    const run = judged(files, own.input, trace);
    const { answer } = run.judgement;
    const isRight = isRightAnswer(
      files.slug,
      own.trace.program.call,
      run.last.result.text,
      own.last.result.text,
    );
    if (!isRight) tally.wrongAnswers++;
    if (!isRight && run.verdict !== "wrong-answer") tally.approved++;
    if (isRight && answer?.is === "wrong" && !answer.failure) tally.blamed++;
    if (run.verdict === "wrong-answer") firstWrong ??= run;
  }
  return { tally, firstWrong, isLoud };
}

export async function* mutation(): AsyncGenerator<Figure> {
  const book = await slugsIn(BUILT_IN);
  const named = book.filter((slug) => process.argv.includes(slug));
  const total = { wrong: 0, caught: 0, wrongAnswers: 0, approved: 0, blamed: 0, loud: 0 };
  for (const slug of named.length > 0 ? named : book) {
    const files = await loadLesson(join(BUILT_IN, slug));
    const { lesson, listings } = files;
    const random = Array.from({ length: SEEDS }, (_, seed) => randomInput(lesson, `${seed}`, "seed"));
    const owns: LessonRun[] = [];
    for (const input of [readInput(lesson, []), ...Object.values(lesson.examples), ...random])
      owns.push(judged(files, input, (await recordProgram(programFor(files, input))).trace));
    const mutants = sampleOf(mutantsOf(listings.python));
    let [wrong, caught] = [0, 0];
    for (const { source, line } of mutants) {
      const { tally, firstWrong: run, isLoud } = await tryMutant(files, source, owns);
      const mutated = source.split("\n")[line - 1]?.trim();
      for (const [name, count] of Object.entries(tally)) total[name] += count;
      if (tally.approved + tally.blamed > 0) console.log(`  misjudged in ${slug}: ${mutated}`);
      if (!run && isLoud) total.loud++;
      if (!run) continue;
      wrong++;
      if (run.judgement.brokenAt < run.steps) caught++;
      else console.log(`  missed in ${run.trace.program.call}: ${mutated}`);
    }
    total.wrong += wrong;
    total.caught += caught;
    const what = `${slug}, of ${wrong} quietly wrong among ${mutants.length} mutants`;
    yield { what, value: caught, unit: "caught", atLeast: 1 };
  }
  const what = `Invariants caught ${total.caught} of ${total.wrong} quietly wrong mutants`;
  yield { what, value: (100 * total.caught) / total.wrong, unit: "%", atLeast: 97 };
  yield { what: "Left out, since they only crash or never end", value: total.loud, unit: "mutants" };
  yield {
    what: `Of ${total.wrongAnswers} wrong answers`,
    value: total.approved,
    unit: "approved",
    atMost: 0,
  };
  yield { what: "Right answers called wrong", value: total.blamed, unit: "answers", atMost: 0 };
}
