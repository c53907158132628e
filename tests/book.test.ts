// What must be true of every lesson.
import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { formatInput, randomInput, readInput } from "../src/lesson/input.ts";
import { plain } from "../src/locale/phrase.ts";
import { LessonRun } from "../src/run/lesson-run.ts";
import { Viewer } from "../src/run/viewer.ts";
import { loadBook } from "../src/site/book.ts";
import { programFor } from "../src/site/recordings.ts";
import { expectFaithful, recordHere } from "./support/live.ts";

const screen = { width: 400, height: 200 };
const hasPython = spawnSync("python3", ["-V"]).status === 0;

describe.each(await loadBook())("$slug", (files) => {
  const { lesson, text } = files;
  const initial = readInput(lesson, []);
  const inputs = [initial, ...Object.values(lesson.examples), randomInput(lesson, "1", "seed")];
  const open = (input, lang) =>
    new LessonRun(recordHere(programFor(files, input)), lesson, input, text[lang].words, lang);

  test("replayed state equals live state at every step of its default run and examples", () => {
    for (const input of inputs)
      expect(expectFaithful(programFor(files, input)).outcome.status).toBe("finished");
  });

  test.skipIf(!hasPython)("its listing gives the same result under native CPython", () => {
    const { source, call } = programFor(files, initial);
    const native = spawnSync("python3", ["-c", `${source}\nprint(repr(${call}))`], { encoding: "utf8" });
    expect(open(initial, "en").last.result.text).toBe(native.stdout.trim());
  });

  test("its listing can be seen whole, and its default run has 10 to 40 events", () => {
    const lines = files.listing.trimEnd().split("\n");
    expect(lines.length).toBeLessThanOrEqual(35);
    expect(lines.filter((line) => line.length > 64)).toEqual([]);
    const { length } = open(initial, "en").eventSteps;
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

  test.each(["fa", "en"])(
    "every step has a whole sentence in %s, and a picture that keeps its size",
    (lang) => {
      for (const input of inputs) {
        const viewer = new Viewer(open(input, lang));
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
