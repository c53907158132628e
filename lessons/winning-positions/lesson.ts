import {
  bracketed,
  closing,
  defineLesson,
  integerList,
  type Now,
  onCall,
  onWrite,
  same,
  say,
  upTo,
} from "gaam";
import { trueNumber, trueOutcome, trueTotal, trueWinner, wholeTables } from "./invariants.ts";
import { picture } from "./picture.ts";
import { type Input, mostOf, movesOf, optionsOf, winsByPlay } from "./play.ts";
import { askNumber, askOutcome, askTotal } from "./questions.ts";
import {
  additionAt,
  GRUNDY_DONE,
  losingOptions,
  MOVE_TRIED,
  numbersAt,
  PILE_ADDED,
  WINS_DONE,
  winningMove,
} from "./state.ts";

const stated = (input: Input) => ({
  moves: bracketed(movesOf(input)),
  piles: bracketed(input.piles),
});

function tellMove(now: Now<Input>) {
  const { x, take } = now.values("x", "take");
  const key = take > x ? "tooMany" : losingOptions(now, x).includes(x - take) ? "goodMove" : "badMove";
  return say(key, { x, take, left: x - take });
}

function tellOutcome(now: Now<Input>) {
  const x = now.number("x");
  const [left] = losingOptions(now, x);
  if (left !== undefined) return say("winning", { x, left, take: x - left });
  return say(optionsOf(now.input, x).length > 0 ? "losing" : "stuck", { x });
}

function tellDone(now: Now<Input>) {
  if (optionsOf(now.input, mostOf(now.input)).length === 0) return say("doneStuck");
  const move = winningMove(now);
  return move ? say("doneWin", { ...move, total: now.number("total") }) : say("doneLoss");
}

export default defineLesson<Input>({
  needs: ["coin-change"],
  entry: "solve",
  reads: ["wins", "grundy", "x", "take", "pile"],
  inputs: {
    moves: integerList({ initial: [1, 3, 4], min: 1, max: 16, maxLength: 5 }),
    piles: integerList({ initial: [4, 5, 8], min: 0, max: 16, minLength: 1, maxLength: 3 }),
  },
  arguments: (input) => [movesOf(input), input.piles],
  sketch: { input: "piles", as: "bars" },
  examples: {
    one: { moves: [1, 2, 3], piles: [8] },
    pair: { moves: [1, 3, 4], piles: [1, 4] },
    twins: { moves: [1, 3, 4], piles: [6, 6] },
    nim: { moves: [1, 2, 3, 4, 5], piles: [3, 4, 5] },
    stuck: { moves: [3, 5], piles: [2, 0] },
  },
  random(pick) {
    const small = pick(1, 2);
    const middle = small + pick(1, 2);
    return { moves: [small, middle, middle + pick(1, 2)], piles: [pick(2, 6), pick(3, 8), pick(7, 9)] };
  },
  describe: (input) => say("input", stated(input)),
  opening: (input) => say("opening", stated(input)),
  picture,
  events: {
    position: {
      at: WINS_DONE,
      key: (now) => losingOptions(now, now.number("x")).length === 0,
      say: tellOutcome,
      ask: askOutcome,
    },
    number: {
      at: GRUNDY_DONE,
      key: (now) => now.input.piles.includes(now.number("x")),
      say: (now) =>
        say(optionsOf(now.input, now.number("x")).length > 0 ? "mex" : "mexOfNothing", numbersAt(now)),
      ask: askNumber,
    },
    pile: { at: PILE_ADDED, key: true, say: (now) => say("pile", additionAt(now)), ask: askTotal },
    done: closing(tellDone),
  },
  remarks: [
    { at: MOVE_TRIED, say: tellMove },
    { at: onCall("find_grundy"), say: () => say("needMore") },
  ],
  invariants: {
    trueOutcome: { at: WINS_DONE, check: trueOutcome },
    trueNumber: { at: GRUNDY_DONE, check: trueNumber },
    wholeTables: { at: onWrite("total"), check: wholeTables },
    trueTotal: { at: PILE_ADDED, check: trueTotal },
    trueWinner: { at: onWrite("first_wins"), check: trueWinner },
  },
  accepts({ input, result }) {
    const alone = result
      .at(0)
      .items()
      .map((slot) => slot.boolean);
    const truth = upTo(mostOf(input) + 1).map((x) => winsByPlay(input, [x]));
    return (
      result.length === 2 && same(alone, truth) && result.at(1).boolean === winsByPlay(input, input.piles)
    );
  },
  bug: {
    python: [
      "if take <= x and not wins[x - take]:\n                wins[x] = True",
      "if take <= x:\n                wins[x] = not wins[x - take]",
    ],
    cpp: [
      "if (take <= x && !wins[x - take])\n                wins[x] = true;",
      "if (take <= x)\n                wins[x] = !wins[x - take];",
    ],
  },
  callTree: {
    labels: { solve: () => "solve", find_wins: () => "find_wins", find_grundy: () => "find_grundy" },
  },
});
