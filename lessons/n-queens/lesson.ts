import {
  closing,
  defineLesson,
  integer,
  type Now,
  onCall,
  onLastStep,
  onPassEnd,
  onWrite,
  say,
  spotAt,
} from "gaam";
import {
  areSameBoards,
  attackerOf,
  completions,
  foundByCall,
  hasPlacedSince,
  type Input,
  rowOf,
} from "./chess.ts";
import { atPeace, complete, undone } from "./invariants.ts";
import { picture } from "./picture.ts";
import { nextChange } from "./questions.ts";
import { labelOf, visitsOf } from "./search.ts";

const squareOf = (now: Now<Input>) => [rowOf(now), now.number("col")] as const;
const queenIn = (now: Now<Input>, row = rowOf(now)) => now.variable("queens").at(row);
const countOf = (now: Now<Input>) => now.variable("solutions").length;
const writesQueen = (now: Now<Input>) => now.cell.length === 1 && rowOf(now) >= 0;
const hasPlaced = (now: Now<Input>) => hasPlacedSince(now, rowOf(now), now.running("solve").calledAt);

/** Whether the queen that is being lifted had any queen placed below her. */
const ledOn = (now: Now<Input>) => hasPlacedSince(now, rowOf(now) + 1, queenIn(now).before.writtenAt);

function tell(now: Now<Input>, key: string) {
  const [[row, col], { n }, queens] = [squareOf(now), now.input, now.numbers("queens")];
  const [other, rows] = [attackerOf(queens, row, col), { row, next: row + 1, above: row - 1 }];
  return say(key, {
    ...rows,
    square: spotAt(row, col),
    queen: spotAt(other, queens[other] ?? 0),
    boards: n ** (n - 1 - row),
  });
}

function tellSkip(now: Now<Input>) {
  const { number } = queenIn(now, attackerOf(now.numbers("queens"), ...squareOf(now)));
  return tell(now, number === now.number("col") ? "skipColumn" : "skipDiagonal");
}

export default defineLesson<Input>({
  needs: ["hanoi", "subsets"],
  entry: "n_queens",
  reads: ["row", "col"],
  inputs: { n: integer({ initial: 4, min: 1, max: 9 }) },
  examples: { one: { n: 1 }, none: { n: 3 }, lucky: { n: 5 }, scarce: { n: 6 }, chess: { n: 8 } },
  random: (pick) => ({ n: pick(2, 6) }),
  describe: ({ n }) => say("input", { n }),
  opening: ({ n }) => say("opening", { n }),
  picture,
  events: {
    place: {
      at: onWrite("queens"),
      when: (now) => writesQueen(now) && queenIn(now).number >= 0,
      key: (now) => rowOf(now) === 0 && countOf(now) === 0,
      say: (now) =>
        tell(now, queenIn(now).before.isNewerThan(now.running("solve").calledAt) ? "placeNext" : "place"),
      ask: (now) => nextChange(now, rowOf(now), ...squareOf(now)),
    },
    deadEnd: {
      at: onLastStep("solve"),
      when: (now) => rowOf(now) < now.input.n && !hasPlaced(now),
      key: (now) => countOf(now) === 0 && queenIn(now, 0).number === 0,
      say: (now) => tell(now, "deadEnd"),
      ask: (now) => nextChange(now, rowOf(now), rowOf(now) - 1, queenIn(now, rowOf(now) - 1).number),
    },
    lift: {
      at: onWrite("queens"),
      when: (now) => writesQueen(now) && !(queenIn(now).number >= 0),
      say: (now) => tell(now, rowOf(now) === now.input.n - 1 ? "liftLast" : ledOn(now) ? "lift" : "liftDead"),
      ask: (now) => ledOn(now) && nextChange(now, rowOf(now) + 1, ...squareOf(now)),
    },
    solution: {
      at: onWrite("solutions"),
      when: ({ cell }) => cell.length === 1,
      key: true,
      say: (now) => say("solution", { count: countOf(now), board: now.numbers("queens").join(", ") }),
    },
    done: closing((now) => {
      const [{ n }, found] = [now.input, now.result.length];
      return say(["none", "only"][found] ?? "done", {
        n,
        found,
        placed: visitsOf(now).length - 1,
        boards: n ** n,
      });
    }),
  },
  remarks: [
    {
      at: onPassEnd("solve", 1),
      when: (now) => !queenIn(now).isNewerThan(now.variable("col")),
      say: tellSkip,
    },
    {
      at: onLastStep("solve"),
      when: hasPlaced,
      say: (now) => say("exhausted", { row: rowOf(now), found: foundByCall(now).length }),
    },
  ],
  invariants: {
    atPeace: { at: onCall("solve"), check: atPeace },
    undone: { at: onLastStep("solve"), check: undone },
    complete: { at: onLastStep("solve"), check: complete },
  },
  accepts: ({ result, input }) =>
    result.kind === "sequence" && areSameBoards(result.rows(), completions(input.n, [])),
  bug: {
    python: ["rising[up] = falling[down] = False", "rising[up] = False"],
    cpp: ["rising[up] = falling[down] = false", "rising[up] = false"],
  },
  callTree: { labels: { n_queens: () => "n_queens", solve: labelOf } },
  induction: { function: "solve", say: (now) => say("assumed", { found: foundByCall(now).length }) },
});
