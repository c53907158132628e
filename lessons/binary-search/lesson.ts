import { defineLesson, integer, integerList, onComputed, onFinish, onPassEnd, onWrite, say } from "gaam";
import { invariants } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askNarrow, askProbe } from "./questions.ts";
import { type Input, mostProbes, probeOf, roundsOf, windowOf } from "./window.ts";

const BOUNDS = { min: -999, max: 999 };
const VALUES = [2, 5, 8, 12, 17, 17, 17, 26, 31, 36, 42, 47, 55, 60];

export default defineLesson<Input>({
  chapter: "searching",
  place: 1,
  entry: "find_first",
  reads: ["values"],
  inputs: {
    values: integerList({ initial: VALUES, maxLength: 64, ...BOUNDS }),
    target: integer({ initial: 17, ...BOUNDS }),
  },
  refuse({ values }) {
    const index = values.findIndex((value, at) => value < (values[at - 1] ?? value));
    if (index < 0) return undefined;
    const [before = 0, value = 0] = values.slice(index - 1);
    return { field: "values", say: say("unsorted", { previous: index - 1, before, index, value }) };
  },
  sketch: { input: "values", as: "bars", sorted: true },
  examples: {
    once: { values: VALUES, target: 47 },
    absent: { values: VALUES, target: 33 },
    best: { values: VALUES, target: 99 },
    worst: { values: VALUES, target: -4 },
    equal: { values: [7, 7, 7, 7, 7, 7, 7, 7], target: 7 },
    long: { values: Array.from({ length: 63 }, (_, index) => 3 * index + 1), target: 127 },
    empty: { values: [], target: 5 },
  },
  random(pick) {
    const values = Array.from({ length: pick(9, 14) }, () => pick(1, 60)).sort((a, b) => a - b);
    const item = values[pick(0, values.length - 1)] ?? 0;
    return { values, target: pick(0, 2) > 0 ? item : pick(0, 61) };
  },
  describe: ({ values, target }) =>
    say("input", { count: values.length, target, most: mostProbes(values.length) }),
  picture,
  events: {
    start: {
      at: onWrite("high"),
      when: (now) => now.asOf(now.step - 1).variable("high").kind === "unset",
      key: true,
      say: ({ input: { values, target } }) =>
        say(values.length > 0 ? "start" : "empty", { count: values.length, target }),
    },
    probe: {
      at: onComputed("middle"),
      say(now) {
        const probe = probeOf(now);
        const size = probe.high - probe.low;
        return say(size > 1 ? "probe" : "probeLast", { ...probe, size });
      },
      ask: askProbe,
    },
    narrow: {
      at: onPassEnd("find_first", 1),
      key: true,
      say(now) {
        const probe = probeOf(now);
        const key = probe.value < probe.target ? "goRight" : probe.value > probe.target ? "goLeft" : "equal";
        return say(key, { ...probe, ...windowOf(now) });
      },
      ask: askNarrow,
    },
    inspect: {
      at: onComputed("found"),
      say(now) {
        const [{ values, target }, { low }] = [now.input, windowOf(now)];
        const value = values[low];
        if (value === undefined) return say("pastEnd", { target });
        return say(value === target ? "hit" : "miss", { low, value, target });
      },
    },
    done: {
      at: onFinish(),
      key: true,
      say(now) {
        const { values, target } = now.input;
        const probes = roundsOf(now, values.length + 1).length - 1;
        return say(now.result.at(1).boolean ? "found" : "absent", {
          target,
          index: now.result.at(0).number,
          probes,
        });
      },
    },
  },
  invariants,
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
