// What must be true of every lesson.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { articleHtml } from "../../src/article/html.ts";
import { BUILT_IN } from "../../src/book/book.ts";
import { loadLesson, programFor } from "../../src/book/lesson-files.ts";
import { checkLesson } from "../../src/check/check-lesson.ts";
import { recordProgram } from "../../src/languages/node.ts";
import { formatInput, randomInput, readInput } from "../../src/lesson/input.ts";
import { LOCALES } from "../../src/locale/locale.ts";
import { plain } from "../../src/locale/phrase.ts";
import { LessonRun } from "../../src/run/lesson-run.ts";
import { Quiz } from "../../src/run/quiz.ts";
import { lessonReport } from "../../src/run/report.ts";
import { readArticle } from "../../src/site/lesson-article.ts";
import { Recordings } from "../../src/site/recordings.ts";
import { Viewer } from "../../src/worker/viewer.ts";
import { dataOf, isRightAnswer, slipsOf } from "./answers.ts";
import { expectSound } from "./lessons.ts";
import { PYTHON } from "./native-python.ts";
import { testProblem } from "./problem-suite.ts";
import { firstMiddleAndLast } from "./scene-text.ts";
import { IS_SWEEP, sliceOf } from "./sweep.ts";

const SCREEN = { width: 400, height: 200 };
const NONSENSE = /NaN|undefined|Infinity|\[object/;
/** In a longer run, the steps that are looked at are spread evenly. */
const MOST_STEPS = IS_SWEEP ? 120 : 8;
/** Clarity comes before the count of lines. */
const LONG_LISTINGS = { "avl-tree": 48, "coin-change": 37, "interval-dp": 36 };
const SAMPLE = ["tromino", "dijkstra", "linked-list", "merge-sort"];

const spread = (items, most) => items.filter((_, at) => at % Math.ceil(items.length / most) === 0);
const stepsOf = ({ steps }) => Array.from({ length: steps }, (_, at) => at + 1);

/** A template that is missing leaves its key, which ends in no full stop. */
function expectSentence(phrase, lang) {
  expect(plain(phrase, lang)).toMatch(/^[^{}]+[.?؟]$/);
  expect(plain(phrase, lang)).not.toMatch(NONSENSE);
}

function expectShowable(run, steps) {
  const viewer = new Viewer(run);
  const sizes = new Set();
  for (const step of [...steps, run.steps]) {
    const view = viewer.view({
      step,
      pictureSize: SCREEN,
      camera: { zoom: 1 },
      panels: { tree: { size: SCREEN } },
    });
    const scene = run.picture(step);
    expectSentence(view.narration, run.lang);
    expect(JSON.stringify([scene, view.panels.tree])).not.toMatch(NONSENSE);
    expect(JSON.stringify(scene.marks), "a mark has a number that is not finite").not.toContain(":null");
    sizes.add(`${scene.width} ${scene.height}`);
  }
  expect(sizes.size, "the picture keeps its size").toBe(1);
  expectSentence(viewer.summary().description, run.lang);
}

function otherAnswers(posed, answer) {
  if (posed.kind === "number") return [answer - 1, answer + 1, answer + 1000];
  if (posed.kind === "choice") return posed.choices.map(({ id }) => id).filter((id) => id !== answer);
  const others = posed.spots.map(({ name }) => name).filter((name) => !answer.includes(name));
  return spread(others, 12).map((name) => [name, ...answer.slice(1)]);
}

function expectAnswerable(run) {
  const quiz = new Quiz(run);
  const asked = quiz.stepsBetween(1, run.steps);
  const questions = spread(asked, 40).map((step) => quiz.after(step - 1));
  expect(
    questions.map((posed) => posed?.step),
    "each answer is among the picture's spots",
  ).toEqual(spread(asked, 40));
  for (const posed of questions) {
    const answer = quiz.answerAt(posed.step);
    expectSentence(posed.text, run.lang);
    expect(quiz.mark(posed.step, answer).verdict).toBe("right");
    for (const other of otherAnswers(posed, answer))
      expectSentence(quiz.mark(posed.step, other).reason, run.lang);
  }
  return questions;
}

/** What a reader sees that must not depend on the listing's language. */
function seenIn(run) {
  const { status, result, calls, events, invariants, warnings } = lessonReport(run);
  const quiz = new Quiz(run);
  const steps = spread(run.eventSteps, 30);
  return {
    report: { status, calls, events, invariants, warnings },
    result: result
      ?.toLowerCase()
      .replaceAll("'", '"')
      .replace(/\b10{18}\b/g, "inf"),
    told: steps.map((step) => plain(run.narration(step), "en")),
    asked: steps.map((step) => run.questionAt(step) && [run.questionAt(step).say, quiz.answerAt(step)]),
    last: run.picture(run.steps).tables,
  };
}

/** `awkward` gives small valid inputs that are full of ties, zeros, gaps and emptiness. */
export async function testLesson(slug, awkward) {
  const whole = await loadLesson(join(BUILT_IN, slug));
  // Compiling and printing are most of a lesson's time, so `npm test` does them for a few, and the sweep for all.
  const isWhole = IS_SWEEP || SAMPLE.includes(slug);
  const files = isWhole ? whole : { ...whole, listings: { python: whole.listings.python } };
  const languages = Object.keys(files.listings);
  const { lesson, text, listings } = files;
  const broken = IS_SWEEP ? files.broken : { python: files.broken.python };
  const initial = readInput(lesson, []);
  const examples = Object.values(lesson.examples);
  const edgy = fc.sample(awkward, { seed: 1404, numRuns: 60 });
  const random = Array.from({ length: 40 }, (_, seed) => randomInput(lesson, `${seed}`, "seed"));
  const judged = (trace, input, lang) => new LessonRun(trace, lesson, input, text[lang].words, lang);
  const inLang = (run, lang) => judged(run.trace, run.input, lang);
  const opened = new Map();
  const open = async (input, language = "python", source = listings[language]) => {
    const program = { ...programFor(files, input, language), source };
    const key = JSON.stringify(program);
    if (!opened.has(key))
      opened.set(
        key,
        judged((await recordProgram(program, { limits: { steps: 200_000 } })).trace, input, "en"),
      );
    return opened.get(key);
  };

  // A page carries on when the lesson's code throws, and so would these tests.
  afterAll(() => {
    const own = [...opened.values()].filter(({ trace }) =>
      Object.values(listings).includes(trace.program.source),
    );
    opened.clear();
    expect(own.flatMap(({ thrown }) => thrown)).toEqual([]);
  });

  test.skipIf(isWhole)("its Persian article's links and figures lead to steps", async () => {
    const recordings = new Recordings();
    expect(await (await readArticle(files, "fa", recordings)).render(articleHtml)).toContain("<figure>");
  });

  test.runIf(isWhole)("gaam check finds nothing to mend", async () => {
    const depth = IS_SWEEP ? undefined : { seeds: 2, steps: 4 };
    expect((await checkLesson({ ...files, broken, problem: undefined }, depth)).mistakes).toEqual([]);
  });

  test("on its examples and random inputs, both listings are right, sound and alike", async () => {
    expect([lesson.accepts, lesson.opening]).not.toContain(undefined);
    // A lesson with few inputs draws each many times.
    const inputs = new Map(
      [initial, ...examples, ...sliceOf([...edgy, ...random], 10)].map((input) => [
        JSON.stringify(input),
        input,
      ]),
    );
    for (const input of inputs.values()) {
      const [python, cpp = python] = await Promise.all(languages.map((language) => open(input, language)));
      const about = python.trace.program.call;
      expectSound(lessonReport(python), about);
      const [seen, expected] = [seenIn(cpp), seenIn(python)];
      // C++ sorts by a function of the listing's, where Python has a key.
      for (const [, name] of (listings.cpp ?? "").matchAll(/sort\(.*, (\w+)\);/g))
        delete seen.report.calls[name];
      expect(seen, about).toEqual(expected);
      expect([python.verdict, cpp.verdict], about).toEqual(["accepted", "accepted"]);
    }
  });

  test("a listing with none of its names is judged by what it returns, as another checker judges it", async () => {
    let wrong = 0;
    for (const input of [initial, ...sliceOf(examples, 9)]) {
      const { trace, last } = await open(input);
      for (const value of slipsOf(dataOf(last.result.text))) {
        const run = await open(input, "python", `def ${lesson.entry}(*given):\n    return ${value}\n`);
        const isRight = isRightAnswer(slug, trace.program.call, run.last.result.text, last.result.text);
        expect(run.verdict, `${value} for ${trace.program.call}`).toBe(isRight ? "accepted" : "wrong-answer");
        wrong += Number(!isRight);
      }
    }
    expect(wrong).toBeGreaterThan(2);
    const { text: right } = (await open(initial)).last.result;
    const stub = `from math import inf\ndef ${lesson.entry}(*given):\n    return ${right}\n`;
    expect((await open(initial, "python", stub)).judgement).toMatchObject({
      verdict: "accepted",
      proof: "unchecked",
    });
  });

  test.runIf(isWhole)("its replayed state equals the live state at every step", async () => {
    const { expectFaithful } = await import("./live.ts");
    expect(expectFaithful(programFor(files, initial)).outcome.status).toBe("finished");
  });

  test.skipIf(!PYTHON)("its listing gives the same result under native CPython", async () => {
    const { source, call } = programFor(files, initial);
    const native = spawnSync(PYTHON, ["-c", `${source}\nprint(repr(${call}))`], { encoding: "utf8" });
    expect((await open(initial)).last.result.text).toBe(native.stdout.trim());
  });

  test("its listings can be seen whole, and its default run has 10 to 40 events", async () => {
    for (const listing of Object.values(whole.listings)) {
      const lines = listing.trimEnd().split("\n");
      expect(lines.length).toBeLessThanOrEqual(LONG_LISTINGS[slug] ?? 35);
      expect(lines.filter((line) => line.length > 64)).toEqual([]);
    }
    const { length } = (await open(initial)).eventSteps;
    expect(length).toBeGreaterThanOrEqual(10);
    expect(length).toBeLessThanOrEqual(40);
  });

  test("its first, middle and last pictures are as they were", async () => {
    await expect(firstMiddleAndLast(await open(initial))).toMatchFileSnapshot("pictures.snap");
  });

  test("its inputs can be typed back in", () => {
    for (const input of [initial, ...examples, ...edgy, ...random])
      expect(readInput(lesson, Object.entries(formatInput(lesson, input)))).toEqual(input);
  });

  test("both languages have words for everything, and the Persian is spelled as Persian", () => {
    for (const { words, article } of Object.values(text)) {
      expect(words.keywords).not.toEqual([]);
      expect(words.bug).toBeDefined();
      expect(article.match(/^!\[/gm).length, "figures").toBeGreaterThanOrEqual(5);
      expect(article.match(/\[!SOLUTION\]/g).length).toBeGreaterThanOrEqual(2);
    }
    expect(Object.keys(text.fa.words.say)).toEqual(Object.keys(text.en.words.say));
    expect(JSON.stringify([text.fa.words, text.fa.article])).not.toMatch(
      /[يك]|(^|\s)ن?می [آ-ی]| (ها|های|هایی)[ .،]/,
    );
  });

  test("each step has a whole sentence, and a picture that keeps its size", async () => {
    for (const language of languages) {
      const run = await open(initial, language);
      expectShowable(run, language === "python" && IS_SWEEP ? stepsOf(run) : spread(stepsOf(run), 24));
    }
    for (const input of examples) {
      const run = inLang(await open(input), "fa");
      expectShowable(run, spread(stepsOf(run), MOST_STEPS));
    }
    for (const input of sliceOf(edgy.slice(0, 20), 5)) {
      const run = await open(input);
      expectShowable(run, [1, ...spread(run.eventSteps, 8)]);
    }
  });

  test("each question takes its answer, and has a reason for any other", async () => {
    for (const language of languages)
      expect(expectAnswerable(await open(initial, language)).length).toBeGreaterThan(2);
    for (const input of [initial, ...examples, ...sliceOf(edgy.slice(0, 10), 3)]) {
      const run = await open(input);
      for (const lang of LOCALES) expectAnswerable(inLang(run, lang));
    }
  });

  test.each(Object.keys(broken))(
    "its bug in %s breaks an invariant in time, and gives wrong answers",
    async (language) => {
      const source = files.broken[language];
      const run = await open(lesson.examples[lesson.bug.example] ?? initial, language, source);
      const failures = run.verdicts.flatMap(({ firstFailure }) => firstFailure?.step ?? []);
      expect(Math.min(...failures)).toBeLessThan(run.steps);
      expect(run.verdict).toBe("wrong-answer");
      for (const lang of LOCALES) expectShowable(inLang(run, lang), [1, ...failures]);
    },
  );

  describe("its problem:", () => testProblem(slug));
}
