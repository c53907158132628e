import { closing, defineLesson, onLastStep, onWrite, rowList, rowsOf, same, say, shuffled } from "gaam";
import { shortestPath, shortestSoFar, wholeTable } from "./invariants.ts";
import { FARTHEST } from "./map.ts";
import { tellDone, tellEntry, tellPrev, tellTour } from "./narration.ts";
import { picture } from "./picture.ts";
import { askEntry, askTour } from "./questions.ts";
import { END_TRIED, filling, LAST_DONE, optionsFor, PREV_TRIED } from "./state.ts";
import { distance, fullOf, type Input, shortestByOrders } from "./tours.ts";

export default defineLesson<Input>({
  needs: ["subsets", "knapsack"],
  entry: "shortest_tour",
  reads: ["best", "mask", "last", "rest", "prev", "end", "shortest"],
  inputs: {
    cities: rowList({
      initial: rowsOf("0 0, 3 0, 8 8, 2 5, 8 4"),
      width: 2,
      min: 0,
      max: FARTHEST,
      minLength: 1,
      maxLength: 6,
    }),
  },
  refuse({ cities }) {
    const firsts = cities.map((city) => cities.findIndex((other) => same(other, city)));
    const b = firsts.findIndex((first, at) => first < at);
    return b < 0 ? undefined : { field: "cities", say: say("samePlace", { a: firsts[b] ?? 0, b }) };
  },
  arguments: (input) => [input.cities.map((_, a) => input.cities.map((_, b) => distance(input, a, b)))],
  examples: {
    four: { cities: rowsOf("0 1, 8 7, 8 1, 0 7") },
    line: { cities: rowsOf("0 4, 5 4, 2 4, 8 4") },
    six: { cities: rowsOf("0 3, 8 5, 3 8, 5 0, 4 4, 8 1") },
    two: { cities: rowsOf("1 1, 7 7") },
    one: { cities: rowsOf("4 4") },
  },
  random(pick) {
    // Columns two apart keep the cities clear of each other.
    const columns = shuffled(5, pick).slice(0, pick(4, 5));
    return { cities: columns.map((column) => [2 * column, pick(0, FARTHEST)]) };
  },
  describe: ({ cities }) => say("input", { n: cities.length }),
  opening: ({ cities }) => say("opening", { n: cities.length }),
  picture,
  events: {
    entry: {
      at: LAST_DONE,
      when: (now) => filling(now) !== undefined,
      key: (now) => optionsFor(now, now.values("mask", "last")).length > 1,
      say: tellEntry,
      ask: askEntry,
    },
    tour: { at: END_TRIED, when: (now) => now.number("end") > 0, key: true, say: tellTour, ask: askTour },
    done: closing(tellDone),
  },
  remarks: [
    { at: onWrite("best"), when: ({ cell }) => same(cell, [1, 0]), say: () => say("start") },
    { at: PREV_TRIED, say: tellPrev },
  ],
  invariants: {
    shortestPath: { at: LAST_DONE, check: shortestPath },
    wholeTable: { at: onLastStep("fill_table"), check: wholeTable },
    shortestSoFar: { at: END_TRIED, check: shortestSoFar },
  },
  accepts: ({ input, result }) => result.number === shortestByOrders(input, { mask: fullOf(input), last: 0 }),
  bug: {
    python: [
      "for mask in range(3, 1 << n, 2):\n        for last in range(1, n):",
      "for last in range(1, n):\n        for mask in range(3, 1 << n, 2):",
    ],
    cpp: [
      "for (int mask = 3; mask < (1 << n); mask += 2)\n        for (int last = 1; last < n; last++)",
      "for (int last = 1; last < n; last++)\n        for (int mask = 3; mask < (1 << n); mask += 2)",
    ],
  },
  callTree: { labels: { shortest_tour: () => "shortest_tour", fill_table: () => "fill_table" } },
});
