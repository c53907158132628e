import { expect, test } from "vitest";
import { plain } from "../src/locale/phrase.ts";
import { destination } from "../src/run/navigate.ts";
import { Viewer } from "../src/worker/viewer.ts";
import { lessonRunner } from "./support/lessons.ts";

const { run } = await (await lessonRunner("tromino"))();
const last = run.trace.stepCount;
const steps = Array.from({ length: last }, (_, at) => at + 1);
const depths = [0, ...steps.map((step) => [...run.at({ step }).stack()].length)];
const move = (step, by, direction, trusting = false) => destination(run, step, { by, direction, trusting });
const firstWhere = (step, direction, holds) =>
  direction > 0
    ? (steps.find((at) => at > step && holds(at)) ?? last)
    : (steps.findLast((at) => at < step && holds(at)) ?? 1);

function walk(by, direction, from = direction > 0 ? 1 : last) {
  const next = move(from, by, direction, true);
  return next === from ? [from] : [from, ...walk(by, direction, next)];
}

test.each([1, -1])("each kind of move in direction %i lands where a scan of the run does", (direction) => {
  for (const step of steps) {
    expect(["line", "over", "out", "event", "key"].map((by) => move(step, by, direction))).toEqual(
      [
        () => true,
        (at) => depths[at] <= depths[step],
        (at) => depths[at] < depths[step],
        (at) => run.eventSteps.includes(at),
        (at) => run.keySteps.includes(at),
      ].map((holds) => firstWhere(step, direction, holds)),
    );
  }
});

test("running to a line goes forward, or back if it does not run again", () => {
  const to = (step, line, direction, eitherWay) => destination(run, step, { line, direction, eitherWay });
  expect(to(1, 32, 1, true)).toBe(steps.find((at) => run.trace.steps.line.get(at) === 32));
  expect(to(500, 4, 1, true)).toBe(2);
  expect(to(500, 8, -1, false)).toBe(500);
  expect(to(500, 9, 1, true)).toBe(500);
});

test("trusting the hypothesis shows the centre tile and then four solved quarters", () => {
  const viewer = new Viewer(run);
  const view = (step) =>
    viewer.view({ step, trusting: true, pictureSize: { width: 9, height: 9 }, camera: { zoom: 1 } });
  const stops = walk("event", 1).slice(1).map(view);
  expect(stops.map(({ counts }) => counts[0])).toEqual([1, 6, 11, 16, 21, 21]);
  expect(plain(stops[1].narration, "en")).toContain(
    "This 4 × 4 square had one filled cell, so by the hypothesis",
  );
  expect(walk("line", -1).reverse()).toEqual(walk("line", 1));
  // Opening a quarter shows its own centre, with its quarters trusted in turn.
  const inside = move(stops[2].opensAt, "event", 1, true);
  expect(view(inside).counts[0]).toBe(7);
  expect(plain(view(move(inside, "event", 1, true)).narration, "en")).toContain("This 2 × 2 square had");
});
