import { type Check, fail, same } from "gaam";
import { crossingOf, deepest, depthAt, firstAtDepth, type Input } from "./sweep.ts";

export const listed: Check<Input> = (now) => {
  const events = now.variable("events");
  const [rows, wanted] = [
    events.rows(),
    now.input.intervals.flatMap(([start, end]) => [`${start},1`, `${end},-1`]),
  ];
  if (!same(rows.map(String).sort(), wanted.sort())) return fail("wrongEvents");
  const at = rows.findIndex(([time = 0], index) => time < (rows[index - 1]?.[0] ?? time));
  const values = { time: rows[at]?.[0] ?? 0, before: rows[at - 1]?.[0] ?? 0 };
  return at >= 0 && fail("unsorted", values, [events.at(at - 1), events.at(at)]);
};

export const blank: Check<Input> = (now) => {
  const slots = Object.values(now.variables("count", "best", "best_time"));
  const wrong = slots.filter((slot) => slot.isSet && slot.number !== 0);
  return wrong.length > 0 && fail("notBlank", {}, wrong);
};

export const counted: Check<Input> = (now, spend) => {
  spend(now.input.intervals.length);
  const [{ time, waiting }, count] = [crossingOf(now), now.variable("count")];
  const [before, truth] = [depthAt(now.input, time - 0.5), depthAt(now.input, time)];
  const values = { time, before, truth, count: count.text };
  if (waiting > 0) return !(count.number <= Math.max(before, truth)) && fail("phantom", values, count);
  return count.number !== truth && fail("wrongCount", values, count);
};

export const record: Check<Input> = (now, spend) => {
  spend(now.input.intervals.length ** 2);
  const [{ time, waiting }, best] = [crossingOf(now), now.variable("best")];
  const truth = deepest(now.input, time);
  const isRight = waiting > 0 ? best.number <= truth : best.number === truth;
  if (!isRight) return fail("wrongBest", { time, truth, best: best.text }, best);
  const [given, first] = [now.variable("best_time"), firstAtDepth(now.input, truth)];
  return (
    waiting === 0 && given.number !== first && fail("wrongTime", { given: given.text, truth, first }, given)
  );
};
