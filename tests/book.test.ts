// What must be true of every lesson.
import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { formatInput, randomInput, readInput } from "../src/lesson/input.ts";
import { plain } from "../src/locale/phrase.ts";
import { LessonRun } from "../src/run/lesson-run.ts";
import { recorder } from "../src/run/node.ts";
import { lessonReport } from "../src/run/report.ts";
import { Viewer } from "../src/run/viewer.ts";
import { loadBook } from "../src/site/book.ts";
import { programFor } from "../src/site/recordings.ts";
import { expectSound } from "./support/lessons.ts";
import { expectFaithful, recordHere } from "./support/live.ts";

const screen = { width: 400, height: 200 };
const hasPython = spawnSync("python3", ["-V"]).status === 0;
const hasCompiler = spawnSync("g++", ["--version"]).status === 0;

describe.each(await loadBook())("$slug", (files) => {
  const { lesson, text } = files;
  const initial = readInput(lesson, []);
  const inputs = [initial, ...Object.values(lesson.examples), randomInput(lesson, "1", "seed")];
  const open = async (input, lang, language = "python") => {
    const program = programFor(files, input, language);
    const trace = language === "python" ? recordHere(program) : (await recorder.record(program)).trace;
    return new LessonRun(trace, lesson, input, text[lang].words, lang);
  };

  test("replayed state equals live state at every step of its default run and examples", () => {
    for (const input of inputs)
      expect(expectFaithful(programFor(files, input)).outcome.status).toBe("finished");
  });

  test.skipIf(!hasPython)("its listing gives the same result under native CPython", async () => {
    const { source, call } = programFor(files, initial);
    const native = spawnSync("python3", ["-c", `${source}\nprint(repr(${call}))`], { encoding: "utf8" });
    expect((await open(initial, "en")).last.result.text).toBe(native.stdout.trim());
  });

  test("both listings give the same result, events, sentences and checks", async () => {
    const random = Array.from({ length: 20 }, (_, seed) => randomInput(lesson, `${seed + 2}`, "seed"));
    for (const input of [...inputs, ...random]) {
      const [python, cpp] = [await open(input, "en"), await open(input, "en", "cpp")].map((run) => {
        const { status, result, calls, events, invariants, warnings } = lessonReport(run);
        const told = run.eventSteps.map((step) => plain(run.narration(step), "en"));
        return {
          status,
          result,
          calls,
          events,
          invariants,
          warnings,
          told,
          last: run.picture(run.trace.stepCount).tables,
        };
      });
      expect(cpp).toEqual(python);
      expectSound(cpp);
    }
  });

  test.skipIf(!hasCompiler)("its C++ listing compiles under g++ without a warning", () => {
    const flags = ["-std=gnu++20", "-Wall", "-Wextra", "-fsyntax-only", "-xc++", "-"];
    expect(spawnSync("g++", flags, { input: files.listings.cpp, encoding: "utf8" })).toMatchObject({
      status: 0,
      stderr: "",
    });
  });

  test("its listings can be seen whole, and its default run has 10 to 40 events", async () => {
    for (const listing of Object.values(files.listings)) {
      const lines = listing.trimEnd().split("\n");
      expect(lines.length).toBeLessThanOrEqual(35);
      expect(lines.filter((line) => line.length > 64)).toEqual([]);
    }
    const { length } = (await open(initial, "en")).eventSteps;
    expect(length).toBeGreaterThanOrEqual(10);
    expect(length).toBeLessThanOrEqual(40);
  });

  test("its examples and random inputs can be typed back in", () => {
    const random = Array.from({ length: 100 }, (_, seed) => randomInput(lesson, `${seed}`, "seed"));
    for (const input of [...inputs, ...random]) {
      expect(readInput(lesson, Object.entries(formatInput(lesson, input)))).toEqual(input);
    }
  });

  test("both languages have words for everything", () => {
    for (const { words } of Object.values(text)) {
      for (const part of ["inputs", "examples", "events", "invariants"]) {
        expect(Object.keys(words[part])).toEqual(Object.keys(lesson[part]));
      }
    }
    expect(Object.keys(text.fa.words.say)).toEqual(Object.keys(text.en.words.say));
    expect(JSON.stringify(text.fa)).not.toMatch(/[يك]|(^|\s)ن?می [آ-ی]/);
  });

  test.each([
    ["fa", "python"],
    ["en", "python"],
    ["fa", "cpp"],
  ])(
    "every step has a whole sentence in %s for %s, and a picture that keeps its size",
    async (lang, language) => {
      for (const input of inputs) {
        const viewer = new Viewer(await open(input, lang, language));
        const sizes = new Set();
        for (let step = 1; step <= viewer.run.trace.stepCount; step++) {
          const view = viewer.view({ step, pictureSize: screen, treeSize: screen, camera: { zoom: 1 } });
          expect(plain(view.narration, lang)).toMatch(/^[^{}]+\.$/);
          expect(JSON.stringify([view.narration, view.picture, view.tree])).not.toMatch(
            /NaN|undefined|Infinity/,
          );
          expect(viewer.run.picture(step).marks[0].shape).not.toBe("text");
          sizes.add(`${view.picture.width} ${view.picture.height}`);
        }
        expect(sizes.size).toBe(1);
      }
    },
  );
});
