import { defineLesson, integer, type Now, onFinish, onLastStep, onPassEnd, onWrite, say } from "gaam";
import {
  areSameBoards,
  attackerOf,
  completions,
  foundByCall,
  type Input,
  nameOf,
  queensOf,
  rowOf,
} from "./chess.ts";
import { invariants } from "./invariants.ts";
import { picture } from "./picture.ts";
import { backFrom, nextChange } from "./questions.ts";
import { hasPlacedSince, labelOf, searchOf } from "./search.ts";

const colOf = (now: Now<Input>) => now.number("col");
const squareOf = (now: Now<Input>) => nameOf([rowOf(now), colOf(now)]);
const countOf = (now: Now<Input>) => now.variable("solutions").length;
const writesQueen = (now: Now<Input>) => now.cell.length === 1 && rowOf(now) >= 0;
const hasQueen = (now: Now<Input>) => now.variable("queens").at(rowOf(now)).number >= 0;
const hasPlaced = (now: Now<Input>) => hasPlacedSince(now, rowOf(now), now.frame("solve")?.calledAt);

/** Whether the queen that is being lifted had any queen placed below her. */
function ledOn(now: Now<Input>): boolean {
  const queen = now.variable("queens").at(rowOf(now));
  return hasPlacedSince(now, rowOf(now) + 1, queen.asOf(now.step - 1).writtenAt);
}

function lift(now: Now<Input>) {
  const row = rowOf(now);
  const key = row === now.input.n - 1 ? "liftLast" : ledOn(now) ? "lift" : "liftDead";
  return say(key, { square: squareOf(now), row, next: row + 1 });
}

function skip(now: Now<Input>) {
  const [row, col, queens] = [rowOf(now), colOf(now), queensOf(now)];
  const other = attackerOf(queens, [row, col]);
  const boards = now.input.n ** (now.input.n - 1 - row);
  const values = { square: squareOf(now), queen: nameOf([other, queens[other] ?? 0]), boards };
  return say(queens[other] === col ? "skipColumn" : "skipDiagonal", values);
}

function done(now: Now<Input>) {
  const [{ n }, found] = [now.input, now.result.length];
  const values = { n, found, placed: searchOf(now).visits.length - 1, boards: n ** n };
  return say(found === 0 ? "none" : found === 1 ? "only" : "done", values);
}

export default defineLesson<Input>({
  chapter: "backtracking",
  place: 1,
  entry: "n_queens",
  reads: ["row", "col"],
  inputs: { n: integer({ initial: 4, min: 1, max: 9 }) },
  examples: { one: { n: 1 }, none: { n: 3 }, lucky: { n: 5 }, scarce: { n: 6 }, chess: { n: 8 } },
  random: (pick) => ({ n: pick(2, 6) }),
  describe: ({ n }) => say("input", { n }),
  picture,
  events: {
    place: {
      at: onWrite("queens"),
      when: (now) => writesQueen(now) && hasQueen(now),
      key: (now) => rowOf(now) === 0 && countOf(now) === 0,
      say: (now) => {
        const isFirst = !hasPlacedSince(now.asOf(now.step - 1), rowOf(now), now.frame("solve")?.calledAt);
        return say(isFirst ? "place" : "placeNext", { square: squareOf(now), row: rowOf(now) });
      },
      ask: (now) => nextChange(now, rowOf(now), [rowOf(now), colOf(now)]),
    },
    deadEnd: {
      at: onLastStep("solve"),
      when: (now) => rowOf(now) < now.input.n && !hasPlaced(now),
      key: (now) => countOf(now) === 0 && queensOf(now)[0] === 0,
      say: (now) => say("deadEnd", { row: rowOf(now), above: rowOf(now) - 1 }),
      ask: (now) => backFrom(now, rowOf(now)),
    },
    lift: {
      at: onWrite("queens"),
      when: (now) => writesQueen(now) && !hasQueen(now),
      say: lift,
      ask: (now) => (ledOn(now) ? nextChange(now, rowOf(now) + 1, [rowOf(now), colOf(now)]) : undefined),
    },
    solution: {
      at: onWrite("solutions"),
      when: (now) => now.cell.length === 1,
      key: true,
      say: (now) => say("solution", { count: countOf(now), board: queensOf(now).join(", ") }),
    },
    done: { at: onFinish(), key: true, say: done },
  },
  remarks: [
    {
      at: onPassEnd("solve", 1),
      when: (now) => !hasPlacedSince(now, rowOf(now), now.variable("col").writtenAt),
      say: skip,
    },
    {
      at: onLastStep("solve"),
      when: hasPlaced,
      say: (now) => say("exhausted", { row: rowOf(now), found: foundByCall(now).length }),
    },
  ],
  invariants,
  accepts: ({ result, input }) =>
    result.kind === "sequence" &&
    areSameBoards(
      result.items().map((each) => each.numbers()),
      completions(input.n, []),
    ),
  bug: {
    python: ["rising[up] = falling[down] = False", "rising[up] = False"],
    cpp: ["rising[up] = falling[down] = false", "rising[up] = false"],
  },
  callTree: { labels: { n_queens: () => "n_queens", solve: labelOf } },
  induction: {
    function: "solve",
    say: (now) => say("assumed", { found: foundByCall(now).length }),
  },
});
