import {
  closing,
  defineLesson,
  integer,
  integerList,
  type Now,
  onCall,
  onPassEnd,
  onWrite,
  say,
  upTo,
} from "gaam";
import { begins, isKth, narrows, stops, zones } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askRank, askZone } from "./questions.ts";
import { type Input, roundOf, SPLIT, searchOf } from "./rounds.ts";

const VALUES = [30, 80, 70, 20, 50, 10, 20, 40, 90, 60];
const FALLING = [8, 7, 6, 5, 4, 3, 2, 1];
const [PASS, ROUND] = [onPassEnd("partition", 1), onPassEnd("quickselect", 1)];

const goesOn = (now: Now<Input>) => !now.finished;

function tellPivot(now: Now<Input>) {
  const { size, k } = searchOf(now);
  return say(size > 1 ? "pivot" : "lastPivot", { size, k, pivot: now.number("pivot") });
}

function tellNarrow(now: Now<Input>) {
  const round = roundOf(now);
  return say(round.zone === "smaller" ? "left" : "right", { ...round, next: searchOf(now).k });
}

export default defineLesson<Input>({
  needs: ["quicksort"],
  entry: "quickselect",
  reads: ["values", "k", "low", "high", "less", "i", "more"],
  inputs: {
    values: integerList({ initial: VALUES, minLength: 1, maxLength: 24, min: -999, max: 999 }),
    k: integer({ initial: 5, min: 1, max: ({ values }: Pick<Input, "values">) => values.length }),
    seed: integer({ initial: 1, min: 0, max: 1_000_000 }),
  },
  sketch: { input: "values", as: "bars" },
  examples: {
    best: { values: [70, 20, 90, 40, 10], k: 2, seed: 1 },
    worst: { values: FALLING, k: 1, seed: 0 },
    lucky: { values: FALLING, k: 1, seed: 3 },
    largest: { values: VALUES, k: 10, seed: 4 },
    equal: { values: [4, 4, 4, 4, 4, 4], k: 5, seed: 1 },
    negative: { values: [4, -1, 0, -6, 9, -1, 3], k: 4, seed: 2 },
    single: { values: [7], k: 1, seed: 1 },
  },
  random: (pick) => ({ values: upTo(pick(8, 10)).map(() => pick(5, 60)), k: pick(2, 7), seed: pick(1, 999) }),
  describe: ({ values, k, seed }) => say("input", { size: values.length, k, seed }),
  opening: ({ values, k }) => say("opening", { size: values.length, k }),
  picture,
  events: {
    pivot: { at: onWrite("pivot"), when: (now) => !now.frame("partition"), say: tellPivot },
    split: {
      at: SPLIT,
      key: (now) => now.calls("partition").length === 1,
      say: (now) => say("split", roundOf(now)),
      ask: askZone,
    },
    narrow: { at: ROUND, when: goesOn, key: true, say: tellNarrow, ask: askRank },
    done: closing((now) =>
      say("done", { ...roundOf(now), asked: now.input.k, passes: now.stepsOf(PASS).length }),
    ),
  },
  invariants: {
    begins: { at: onCall("partition"), check: begins },
    zones: { at: PASS, check: zones },
    split: { at: SPLIT, check: zones },
    narrows: { at: ROUND, when: goesOn, check: narrows },
    stops: { at: SPLIT, check: stops },
  },
  accepts: ({ input, result }) => result.kind === "integer" && isKth(result.number, input.values, input.k),
  bug: {
    python: ["k -= more - low\n            low = more", "low = more"],
    cpp: ["k -= more - low;\n            low = more;", "low = more;"],
  },
  callTree: {
    labels: {
      quickselect: () => "quickselect",
      partition: (call) => `[${call.argument("low").text}, ${call.argument("high").text})`,
    },
  },
});
