import {
  bracketed,
  closing,
  defineLesson,
  integer,
  integerList,
  type Now,
  onCall,
  onLastStep,
  same,
  say,
} from "gaam";
import { extendsToBest, fewestCoins, lastCoin, paidInFull, wholeTable } from "./invariants.ts";
import { bestPayments, greedOf, type Input, kindsOf } from "./payments.ts";
import { picture } from "./picture.ts";
import { askCell, askWalk } from "./questions.ts";
import { CELL_DONE, COIN_PAID, COIN_TRIED, cellAt, cellLeft, FEWEST_SET, tryAt } from "./state.ts";

const stated = (input: Input) => ({ amount: input.amount, coins: bracketed(kindsOf(input)) });

function tellTry(now: Now<Input>) {
  const values = tryAt(now, now.number("x"), now.number("coin"));
  const { count, coin } = cellAt(now, values.x);
  if (values.rest < 0) return say("tooLarge", values);
  if (values.rest === 0) return say("exact", values);
  if (!Number.isFinite(values.total)) return say("deadEnd", values);
  const key = coin === values.coin ? "better" : values.total === count ? "equal" : "worse";
  return say(key, { ...values, count });
}

/** The table's answer for an amount, and how greed fares beside it. */
function outcomeAt(now: Now<Input>, x: number) {
  const [values, { taken, left }] = [cellAt(now, x), greedOf(now.input, x)];
  const versus = left > 0 ? "Stuck" : taken.length > values.count ? "Beats" : "Same";
  return { kind: Number.isFinite(values.count) ? versus : "None", ...values, greed: taken.length, left };
}

const cellNow = (now: Now<Input>) => outcomeAt(now, now.number("x"));

export default defineLesson<Input>({
  needs: ["fibonacci"],
  entry: "coin_change",
  reads: ["fewest", "last", "x", "coin", "paid"],
  inputs: {
    coins: integerList({ initial: [2, 5, 6], min: 1, max: 40, maxLength: 6 }),
    amount: integer({ initial: 10, min: 0, max: 40 }),
  },
  arguments: (input) => [kindsOf(input), input.amount],
  sketch: { input: "coins", as: "bars", sorted: true },
  examples: {
    stuck: { coins: [2, 5, 6], amount: 9 },
    everyday: { coins: [1, 2, 5], amount: 9 },
    worst: { coins: [1, 6, 7], amount: 12 },
    tie: { coins: [1, 3, 5], amount: 6 },
    impossible: { coins: [4, 6], amount: 9 },
    zero: { coins: [2, 5], amount: 0 },
  },
  random(pick) {
    const small = pick(1, 3);
    const middle = small + pick(1, 3);
    return { coins: [small, middle, middle + pick(1, 2)], amount: pick(8, 12) };
  },
  describe: (input) => say("input", stated(input)),
  opening: (input) => say("opening", stated(input)),
  picture,
  events: {
    try: { at: COIN_TRIED, when: (now) => now.number("coin") <= now.number("x"), say: tellTry },
    cell: {
      at: CELL_DONE,
      key: (now) => cellNow(now).kind !== "Same" || now.number("x") === now.input.amount,
      say: (now) => say(`cell${cellNow(now).kind}`, cellNow(now)),
      ask: askCell,
    },
    pay: { at: COIN_PAID, key: true, say: (now) => say("pay", cellLeft(now)), ask: askWalk },
    done: closing((now) => {
      const outcome = outcomeAt(now, now.input.amount);
      return say(outcome.x === 0 ? "doneZero" : `done${outcome.kind}`, outcome);
    }),
  },
  remarks: [
    { at: COIN_TRIED, say: tellTry },
    { at: FEWEST_SET, when: ({ cell }) => cell[0] === 0, say: () => say("start") },
    { at: onCall("walk_back"), say: (now) => say("full", cellAt(now, now.input.amount)) },
  ],
  invariants: {
    fewestCoins: { at: CELL_DONE, check: fewestCoins },
    lastCoin: { at: CELL_DONE, check: lastCoin },
    wholeTable: { at: onLastStep("fill_table"), check: wholeTable },
    extendsToBest: { at: COIN_PAID, check: extendsToBest },
    paidInFull: { at: onLastStep("walk_back"), check: paidInFull },
  },
  accepts({ input, result }, spend) {
    const best = bestPayments(input, spend)[input.amount];
    const paid = result.at(1).kind === "sequence" && result.at(1).numbers();
    return result.length === 2 && result.at(0).number === (best?.length ?? -1) && same(paid, best ?? []);
  },
  bug: {
    python: ["coin <= x and fewest[x - coin] + 1 < fewest[x]", "coin <= x"],
    cpp: ["coin <= x && fewest[x - coin] + 1 < fewest[x]", "coin <= x"],
  },
  callTree: { labels: { fill_table: () => "fill_table", walk_back: () => "walk_back" } },
});
