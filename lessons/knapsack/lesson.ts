import {
  closing,
  defineLesson,
  integer,
  type Now,
  onCall,
  onComputed,
  onLastStep,
  onPassEnd,
  onWrite,
  rowList,
  rowsOf,
  say,
  upTo,
} from "gaam";
import { bestLoad, extendsToBest, latestCell, wholeTable } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askCell, askWalk } from "./questions.ts";
import { choicesAt, decided, wasTaken } from "./state.ts";
import { type Input, isOptimal, loadOf, optimum } from "./subsets.ts";

function tellCell(now: Now<Input>) {
  const choices = choicesAt(now, now.cell[0] ?? 0, now.cell[1] ?? 0);
  const { room, leave, take } = choices;
  return say(room < 0 ? "heavy" : take > leave ? "take" : take < leave ? "leave" : "tie", choices);
}

export default defineLesson<Input>({
  needs: ["fibonacci"],
  entry: "knapsack",
  reads: ["i", "w", "taken"],
  inputs: {
    // Each is a weight and a value.
    items: rowList({ initial: rowsOf("3 5, 1 2, 4 6, 5 8"), width: 2, min: 0, max: 999, maxLength: 12 }),
    capacity: integer({ initial: 7, min: 0, max: 50 }),
  },
  examples: {
    greedy: { items: rowsOf("3 7, 2 4, 2 4"), capacity: 4 },
    all: { items: rowsOf("1 3, 2 1, 2 4"), capacity: 6 },
    heavy: { items: rowsOf("5 9, 7 4"), capacity: 4 },
    tie: { items: rowsOf("2 3, 3 4, 5 7"), capacity: 5 },
    free: { items: rowsOf("0 4, 2 0, 3 5"), capacity: 3 },
    large: { items: rowsOf("6 13, 4 8, 5 11, 3 5, 7 16, 2 3, 4 9, 9 20"), capacity: 15 },
  },
  random(pick) {
    const weights = upTo(pick(3, 5)).map(() => pick(1, 5));
    return { items: weights.map((weight) => [weight, weight + pick(0, 5)]), capacity: pick(6, 9) };
  },
  describe: ({ items, capacity }) => say("input", { count: items.length, capacity }),
  opening: ({ items, capacity }) => say("opening", { count: items.length, capacity }),
  picture,
  events: {
    cell: {
      at: onComputed("best"),
      when: ({ cell }) => cell.length === 2,
      key: ({ cell: [i = 0, w], input }) => i > 1 && w === input.capacity,
      say: tellCell,
      ask: askCell,
    },
    decide: {
      at: onPassEnd("walk_back", 1),
      key: wasTaken,
      say: (now) => say(wasTaken(now) ? "taken" : "left", decided(now)),
      ask: askWalk,
    },
    done: closing(({ input, result }) => {
      const [taken, { capacity }] = [result.at(1).numbers(), input];
      return say(taken.length > 0 ? "done" : "nothing", {
        ...loadOf(input, taken),
        count: taken.length,
        capacity,
      });
    }),
  },
  remarks: [
    {
      at: onComputed("best"),
      when: (now) => now.cell.length === 0 && !!now.frame("fill_table"),
      say: () => say("start"),
    },
    { at: onWrite("weight"), say: (now) => say("row", choicesAt(now, now.number("i"), 0)) },
    {
      at: onCall("walk_back"),
      say: (now) => say("full", choicesAt(now, now.input.items.length, now.input.capacity)),
    },
  ],
  invariants: {
    bestSubset: { at: onPassEnd("fill_table", 2), check: latestCell },
    wholeTable: { at: onLastStep("fill_table"), check: wholeTable },
    extendsToBest: { at: onPassEnd("walk_back", 1), check: extendsToBest },
    bestLoad: { at: onLastStep("walk_back"), check: bestLoad },
  },
  accepts: ({ input, result }) =>
    result.length === 2 &&
    result.at(1).kind === "sequence" &&
    result.at(0).number === optimum(input) &&
    isOptimal(input, result.at(1).numbers()),
  bug: {
    python: ["best[i - 1][w - weight]", "best[i][w - weight]"],
    cpp: ["best[i - 1][w - weight]", "best[i][w - weight]"],
  },
  callTree: {
    labels: { knapsack: () => "knapsack", fill_table: () => "fill_table", walk_back: () => "walk_back" },
  },
});
