import {
  exampleOf,
  type LessonFiles,
  listingPath,
  programFor,
  textIn,
  withinBounds,
} from "../book/lesson-files.ts";
import { lineOfFunction, Mistake } from "../book/mistake.ts";
import { recordProgram } from "../languages/node.ts";
import { FACTS, type Language } from "../languages/table.ts";
import type { Input } from "../lesson/define.ts";
import { randomInput } from "../lesson/input.ts";
import type { Values } from "../locale/phrase.ts";
import { LessonRun } from "../run/lesson-run.ts";
import { BOOK_LIMITS, failureIn } from "../site/recordings.ts";
import type { Program } from "../trace/format.ts";
import { checkProblem } from "./check-problem.ts";
import { misspeltNames, unanswerable } from "./code.ts";
import { checkArticle, missingLabels, missingSentences } from "./words.ts";

/** How many random inputs are run, and how many steps of each run are looked at. */
const DEPTH = { seeds: 20, steps: 60 };

/** `True` and `true`, `'a'` and `"a"`, a tuple and a list, and `inf` and 10¹⁸ are the same answer. */
const answerOf = ({ last }: LessonRun) =>
  last.result.text
    .toLowerCase()
    .replace(/\b10{18}\b/g, "inf")
    .replace(/,\)/g, ")")
    .replace(/['()]/g, (mark) => ({ "'": '"', "(": "[", ")": "]" })[mark] as string);

/** Runs a lesson on its examples and on random inputs, and gathers what is wrong with it. */
class Check {
  runs = 0;
  /** The first of each kind at each place: the rest are the same mistake on other inputs. */
  private readonly found = new Map<string, Mistake>();
  private readonly fired = new Set<string>();

  constructor(
    private readonly files: LessonFiles,
    private readonly depth: typeof DEPTH,
  ) {}

  async all(): Promise<Mistake[]> {
    const { files } = this;
    const { lesson } = files;
    this.note(...misspeltNames(files));
    for (const text of Object.values(files.text)) {
      this.note(...missingLabels(lesson, text));
      await this.trying(() => checkArticle(files, text.lang));
    }
    for (const name of ["", ...Object.keys(lesson.examples)])
      await this.trying(() => this.run(exampleOf(files, name)));
    for (let seed = 0; seed < this.depth.seeds && this.isStillRunning; seed++)
      await this.trying(() =>
        this.run(withinBounds(files, randomInput(lesson, `${seed}`, "seed"), "random")),
      );
    await this.trying(() => this.runBug());
    await this.trying(async () => files.problem && checkProblem(files.problem));
    if (this.isStillRunning)
      for (const part of ["events", "invariants"] as const)
        for (const name of Object.keys(lesson[part]))
          if (!this.fired.has(`${part}.${name}`))
            this.note(new Mistake(files.placeOf(name), `mistake.idle.${part}`, { name }));
    return [...this.found.values()];
  }

  /** After a listing has failed, more runs would only be slow, and what never fired says nothing. */
  private get isStillRunning(): boolean {
    return ![...this.found.values()].some(({ key }) => key === "mistake.run");
  }

  private note(...mistakes: readonly Mistake[]): void {
    for (const mistake of mistakes) {
      const key = JSON.stringify([mistake.key, mistake.place, mistake.subject]);
      if (!this.found.has(key)) this.found.set(key, mistake);
    }
  }

  private async trying(work: () => Promise<unknown>): Promise<void> {
    await Promise.resolve()
      .then(work)
      .catch((error) => this.note(error instanceof Mistake ? error : this.files.mistakeFor(error)));
  }

  private async judged(program: Program, input: Input): Promise<LessonRun> {
    const { trace } = await recordProgram(program, { limits: BOOK_LIMITS });
    const { words, lang } = textIn(this.files, "fa");
    this.runs++;
    return new LessonRun(trace, this.files.lesson, input, words, lang);
  }

  private async run(input: Input): Promise<void> {
    const { files } = this;
    const runs: LessonRun[] = [];
    for (const language of Object.keys(files.listings) as Language[]) {
      const run = await this.judged(programFor(files, input, language), input);
      const failure = failureIn(run.trace, listingPath(files, language));
      if (failure) this.note(failure);
      else runs.push(run);
    }
    for (const run of runs) this.inspect(run);
    for (const run of runs.slice(1)) this.compare(runs[0] as LessonRun, run);
  }

  private inspect(run: LessonRun): void {
    const { files } = this;
    const { call = "", language } = run.trace.program;
    const about = { call, path: listingPath(files, language) };
    for (const [name, steps] of run.events) if (steps.length > 0) this.fired.add(`events.${name}`);
    for (const { id: name, checked, skipped, firstFailure } of run.verdicts) {
      if (checked.length + skipped > 0) this.fired.add(`invariants.${name}`);
      if (!firstFailure) continue;
      const { step, say } = firstFailure;
      const place = { path: about.path, line: run.trace.steps.line.get(step) };
      this.note(new Mistake(place, "mistake.broken", { ...about, name, step, reason: run.phrase(say) }));
    }
    const { answer } = run.judgement;
    if (answer?.is === "wrong")
      this.note(
        answer.failure
          ? new Mistake(files.placeOf("conclusion"), "mistake.broken", {
              ...about,
              name: "conclusion",
              step: run.steps,
              reason: run.phrase(answer.failure.say),
            })
          : new Mistake(files.placeOf("accepts"), "mistake.rejected", {
              ...about,
              value: run.last.result.text,
            }),
      );
    this.note(...unanswerable(files, run));
    this.show(run);
  }

  /** Has the lesson say and draw all that a reader would see. */
  private show(run: LessonRun): void {
    for (const text of Object.values(this.files.text)) {
      const { mistakes, thrown } = missingSentences(run, text, this.depth.steps);
      this.note(...mistakes, ...thrown.map(this.files.mistakeFor));
    }
  }

  private compare(first: LessonRun, second: LessonRun): void {
    const { source, call = "", language } = second.trace.program;
    const place = {
      path: listingPath(this.files, language),
      line: lineOfFunction(source, this.files.lesson.entry),
    };
    const [one, other] = [FACTS[first.trace.program.language], FACTS[language]];
    const differ = (key: "results" | "counts", values: Values) =>
      this.note(new Mistake(place, `mistake.${key}`, { call, one: one.name, other: other.name, ...values }));
    const [a, b] = [first.last.result.text, second.last.result.text];
    // Each language spells in its own way that a function returns nothing.
    if (answerOf(first) !== answerOf(second) && a !== one.constants[0]) differ("results", { a, b });
    for (const [name, { length }] of first.events) {
      const count = second.events.get(name)?.length ?? 0;
      if (count !== length) differ("counts", { name, a: length, b: count });
    }
  }

  private async runBug(): Promise<void> {
    const { files } = this;
    for (const [language, source] of Object.entries(files.broken ?? {}) as [Language, string][]) {
      const input = exampleOf(files, files.lesson.bug?.example);
      const run = await this.judged({ ...programFor(files, input, language), source }, input);
      if (run.last.finished && run.judgement.proof === "broken") this.show(run);
      else this.note(new Mistake(files.placeOf("bug"), "mistake.uncaught", { name: `bug.${language}` }));
    }
  }
}

export async function checkLesson(
  files: LessonFiles,
  depth = DEPTH,
): Promise<{ runs: number; mistakes: Mistake[] }> {
  const check = new Check(files, depth);
  const mistakes = await check.all();
  return { runs: check.runs, mistakes };
}
