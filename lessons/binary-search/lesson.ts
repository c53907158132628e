import {
  closing,
  defineLesson,
  integer,
  integerList,
  type Now,
  onComputed,
  onPassEnd,
  onWrite,
  say,
  sorted,
  unlessSorted,
  upTo,
} from "gaam";
import { closed, halves, sideOf } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askNarrow, askProbe } from "./questions.ts";
import { type Input, mostProbes, probeOf, roundsOf } from "./window.ts";

const BOUNDS = { min: -999, max: 999 };
const VALUES = [2, 5, 8, 12, 17, 17, 17, 26, 31, 36, 42, 47, 55, 60];

function tellNarrow(now: Now<Input>) {
  const probe = probeOf(now);
  const key = probe.value < probe.target ? "goRight" : probe.value > probe.target ? "goLeft" : "equal";
  return say(key, { ...probe, ...now.values("low", "high") });
}

function tellInspect(now: Now<Input>) {
  const [{ target }, low, value] = [now.input, now.number("low"), now.input.values[now.number("low")]];
  return value === undefined
    ? say("pastEnd", { target })
    : say(value === target ? "hit" : "miss", { low, value, target });
}

export default defineLesson<Input>({
  needs: ["counting-steps"],
  entry: "find_first",
  reads: ["values"],
  inputs: {
    values: integerList({ initial: VALUES, maxLength: 64, ...BOUNDS }),
    target: integer({ initial: 17, ...BOUNDS }),
  },
  refuse: unlessSorted("values"),
  sketch: { input: "values", as: "bars", sorted: true },
  examples: {
    once: { values: VALUES, target: 47 },
    absent: { values: VALUES, target: 33 },
    best: { values: VALUES, target: 99 },
    worst: { values: VALUES, target: -4 },
    equal: { values: [7, 7, 7, 7, 7, 7, 7, 7], target: 7 },
    long: { values: upTo(63).map((index) => 3 * index + 1), target: 127 },
    empty: { values: [], target: 5 },
  },
  random(pick) {
    const values = sorted(upTo(pick(9, 14)).map(() => pick(1, 60)));
    const item = values[pick(0, values.length - 1)] ?? 0;
    return { values, target: pick(0, 2) > 0 ? item : pick(0, 61) };
  },
  describe: ({ values, target }) =>
    say("input", { count: values.length, target, most: mostProbes(values.length) }),
  opening: ({ values, target }) => say("opening", { count: values.length, target }),
  picture,
  events: {
    start: {
      at: onWrite("high"),
      when: (now) => !now.variable("high").before.isSet,
      key: true,
      say: ({ input: { values, target } }) =>
        say(values.length > 0 ? "start" : "empty", { count: values.length, target }),
    },
    probe: {
      at: onComputed("middle"),
      say: (now) => say(probeOf(now).size > 1 ? "probe" : "probeLast", probeOf(now)),
      ask: askProbe,
    },
    narrow: { at: onPassEnd("find_first", 1), key: true, say: tellNarrow, ask: askNarrow },
    inspect: { at: onComputed("found"), say: tellInspect },
    done: closing((now) => {
      const [{ values, target }, index] = [now.input, now.result.at(0).number];
      const probes = roundsOf(now, values.length + 1).length - 1;
      return say(now.result.at(1).boolean ? "found" : "absent", { target, index, probes });
    }),
  },
  invariants: {
    leftSmaller: { at: onComputed("low"), check: sideOf("low") },
    rightNotSmaller: { at: onComputed("high"), check: sideOf("high") },
    halves: { at: onPassEnd("find_first", 1), check: halves },
    closed: { at: onComputed("found"), check: closed },
  },
  accepts: ({ input: { values, target }, result }) =>
    result.length === 2 &&
    result.at(0).number === values.filter((value) => value < target).length &&
    result.at(1).boolean === values.includes(target),
  bug: {
    python: ["high = middle", "high = middle - 1"],
    cpp: ["high = middle;", "high = middle - 1;"],
    example: "once",
  },
  callTree: { labels: { find_first: () => "find_first" } },
});
