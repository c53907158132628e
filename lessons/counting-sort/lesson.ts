import {
  closing,
  defineLesson,
  integerList,
  type Now,
  onCall,
  onLastStep,
  onWrite,
  same,
  say,
  sorted,
  upTo,
} from "gaam";
import { counted, lastDigits, stable, started, whole } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askCell, askCounter, askStart } from "./questions.ts";
import { countEnd, type Input, itemOf, moveEnd, placeEnd, roundOf, widthOf } from "./rounds.ts";

/** After the last of these, no digit is left to sort by. */
const nextUnit = onWrite("unit");

const arePlacesReady = (now: Now<Input>) => roundOf(now).placed.length === 9;

function tellPlace(now: Now<Input>) {
  const [digit, { count, place }] = [now.number("digit"), now.variables("count", "place")];
  const [before, size, start] = [
    place.at(digit - 1).number,
    count.at(digit - 1).number,
    place.at(digit).number,
  ];
  return say(size > 0 ? "place" : "placeEmpty", { digit, previous: digit - 1, before, size, start });
}

function tellPlaces(now: Now<Input>) {
  const digit = Math.max(...roundOf(now).digits);
  return say("places", { digit, start: now.variable("place").at(digit).number });
}

function tellDone(now: Now<Input>) {
  const [{ round }, size] = [roundOf(now), now.input.values.length];
  return say(round > 0 ? "done" : "nothing", { round, size });
}

export default defineLesson<Input>({
  needs: ["prefix-sums"],
  entry: "radix_sort",
  reads: ["values", "count", "place", "result", "digit", "i"],
  inputs: {
    values: integerList({ initial: [52, 27, 31, 7, 57, 22, 35, 21], min: 0, max: 999, maxLength: 20 }),
  },
  sketch: { input: "values", as: "bars" },
  examples: {
    digits: { values: [3, 1, 4, 1, 0, 3, 1, 2] },
    three: { values: [415, 92, 408, 170, 95, 412, 3] },
    sorted: { values: [19, 28, 37, 46, 55] },
    outlier: { values: [4, 2, 100, 1, 3] },
    equal: { values: [44, 44, 44, 44] },
    empty: { values: [] },
  },
  random: (pick) => ({ values: upTo(pick(6, 8)).map(() => 10 * pick(1, 5) + pick(0, 6)) }),
  describe: ({ values }) => say("input", { size: values.length, width: widthOf(values) }),
  opening: ({ values }) => say(values.length > 1 ? "opening" : "openingShort", { size: values.length }),
  picture,
  events: {
    count: { at: countEnd, say: (now) => say("count", itemOf(now)), ask: askCounter },
    places: { at: placeEnd, when: arePlacesReady, key: true, say: tellPlaces, ask: askStart },
    move: {
      at: moveEnd,
      key: (now) => itemOf(now).earlier > 1,
      say(now) {
        const facts = itemOf(now);
        return say(
          facts.earlier === 0 ? "moveFirst" : roundOf(now).round > 1 ? "moveKept" : "moveNext",
          facts,
        );
      },
      ask: askCell,
    },
    round: {
      at: onLastStep("counting_sort"),
      key: true,
      say: (now) => say(roundOf(now).round > 1 ? "laterRound" : "firstRound", { round: roundOf(now).round }),
    },
    done: closing(tellDone),
  },
  remarks: [
    { at: onCall("counting_sort"), say: (now) => say("call", { round: roundOf(now).round }) },
    { at: placeEnd, when: (now) => !arePlacesReady(now), say: tellPlace },
  ],
  invariants: {
    counted: { at: countEnd, check: counted },
    started: { at: placeEnd, check: started },
    stable: { at: moveEnd, check: stable },
    lastDigits: { at: onLastStep("counting_sort"), check: lastDigits },
    whole: {
      at: nextUnit,
      when: (now) => now.last.finished && now.stepsOf(nextUnit).at(-1) === now.step,
      check: whole,
    },
  },
  accepts: ({ input, result }) => result.kind === "sequence" && same(result.numbers(), sorted(input.values)),
  bug: {
    python: ["[0] * n\n    for i in range(n):", "[0] * n\n    for i in range(n - 1, -1, -1):"],
    cpp: [
      "result(n, 0);\n    for (int i = 0; i < n; i++)",
      "result(n, 0);\n    for (int i = n - 1; i >= 0; i--)",
    ],
  },
});
