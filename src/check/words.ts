// The text that a lesson needs and does not have.

import { articleHtml } from "../article/html.ts";
import type { LessonFiles } from "../book/lesson-files.ts";
import type { LessonText } from "../book/lesson-text.ts";
import { Mistake } from "../book/mistake.ts";
import type { Lesson } from "../lesson/define.ts";
import type { Locale } from "../locale/locale.ts";
import type { Phrase, Saying } from "../locale/phrase.ts";
import { LessonRun } from "../run/lesson-run.ts";
import { type Posed, type Prediction, Quiz } from "../run/quiz.ts";
import { readArticle } from "../site/lesson-article.ts";
import { proofPrint } from "../site/proof-print.ts";
import { Recordings } from "../site/recordings.ts";
import { spread } from "../trace/column.ts";

export function missingLabels(lesson: Lesson, { words, frontMatter }: LessonText): Mistake[] {
  const missing = (["inputs", "examples", "events", "invariants"] as const).flatMap((section) =>
    Object.keys(lesson[section])
      .filter((name) => !Object.hasOwn(words[section], name))
      .map((name) => new Mistake(frontMatter.placeOf(section), "mistake.text", { section, name })),
  );
  const bug = new Mistake(frontMatter.placeOf(), "mistake.missingKey", { name: "bug" });
  return lesson.bug && !words.bug ? [...missing, bug] : missing;
}

function guessesAt(posed: Posed, right: Prediction): Prediction[] {
  if (posed.kind === "number") return [Number(right) - 1, Number(right) + 1];
  if (posed.kind === "choice") return posed.choices.map(({ id }) => id);
  const names = posed.spots.map(({ name }) => name);
  return [names.slice(0, posed.count), names.slice(-posed.count)];
}

/** Has the question of this step, if any, say its words and its reasons. */
function answerWrongly(quiz: Quiz, step: number): void {
  const posed = quiz.stepsBetween(step, step).length > 0 ? quiz.after(step - 1) : undefined;
  if (posed?.step === step) for (const guess of guessesAt(posed, quiz.answerAt(step))) quiz.mark(step, guess);
}

/** Tells up to `most` steps and events of a run, in one language. `thrown` is what the lesson's code threw meanwhile. */
export function missingSentences(
  { trace, lesson, input }: LessonRun,
  { words, lang, frontMatter }: LessonText,
  most: number,
): { mistakes: Mistake[]; thrown: unknown[] } {
  const thrown: unknown[] = [];
  const mistakes: Mistake[] = [];
  const run = new (class extends LessonRun {
    override phrase(saying: Saying): Phrase {
      const { key, values } = saying;
      const template = Object.hasOwn(words.say, key) ? words.say[key] : undefined;
      const [, name] =
        [...(template?.matchAll(/\{(\w+)[|}]/g) ?? [])].find(([, each = ""]) => values[each] === undefined) ??
        [];
      if (template === undefined)
        mistakes.push(new Mistake(frontMatter.placeOf("say"), "mistake.text", { section: "say", name: key }));
      else if (name)
        mistakes.push(new Mistake(frontMatter.placeOf("say", key), "mistake.placeholder", { name, key }));
      return super.phrase(saying);
    }
  })(trace, lesson, input, words, lang);
  const quiz = new Quiz(run);
  const everyStep = Array.from({ length: run.steps }, (_, at) => at + 1);
  const failures = run.verdicts.flatMap(({ firstFailure }) => firstFailure?.step ?? []);
  for (const step of new Set([
    ...spread(everyStep, most),
    ...spread(run.eventSteps, most),
    ...failures,
    run.steps,
  ])) {
    run.narration(step);
    if (lesson.picture) run.picture(step);
    try {
      answerWrongly(quiz, step);
    } catch (error) {
      thrown.push(error);
    }
  }
  run.description();
  return { mistakes, thrown: [...run.thrown, ...thrown] };
}

/** Sets an article for the page and for paper, as a build will, and throws its first mistake. */
export async function checkArticle(files: LessonFiles, lang: Locale): Promise<void> {
  const article = await readArticle(files, lang, new Recordings());
  await article.render(articleHtml);
  await proofPrint(article);
}
