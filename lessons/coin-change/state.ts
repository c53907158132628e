import { type Now, onPassEnd, onWrite, type Slot, upTo } from "gaam";
import { type Input, kindsOf, type Payment } from "./payments.ts";

export const FEWEST_SET = onWrite("fewest");
export const COIN_TRIED = onPassEnd("fill_table", 2);
export const CELL_DONE = onPassEnd("fill_table", 1);
export const COIN_PAID = onPassEnd("walk_back", 1);

/** The C++ listing's `INF`. */
const INF = 1e18;

export const countIn = ({ number }: Slot): number => (number >= INF ? Number.POSITIVE_INFINITY : number);

/** What the table says of an amount. */
export function cellAt(now: Now<Input>, x: number) {
  const { fewest, last } = now.variables("fewest", "last");
  const coin = last.at(x).number;
  return { x, count: countIn(fewest.at(x)), coin, rest: x - coin };
}

/** What paying `x` would take with this coin last. */
export function tryAt(now: Now<Input>, x: number, coin: number) {
  const before = cellAt(now, x - coin).count;
  return { x, coin, rest: x - coin, before, total: before + 1 };
}

/** The coin that gave `x` its count, which `last` learns only a step after `fewest` changes. */
export const bestCoin = (now: Now<Input>, x: number): number =>
  now.variable("fewest").at(x).justWritten ? now.number("coin") : cellAt(now, x).coin;

/** The amount that `fill_table` is working on, if any. */
export function filling(now: Now<Input>): number | undefined {
  const x = now.number("x");
  return now.frame("fill_table") && x >= 1 && x <= now.input.amount ? x : undefined;
}

/** The coins that have been tested for that amount so far. */
export function coinsTried(now: Now<Input>): number[] {
  const { x, coin } = now.variables("x", "coin");
  const ended = now.stepsSoFar(COIN_TRIED, x.writtenAt ?? 0);
  const isTested = (kind: number) => kind === coin.number && coin.isNewerThan(x) && !coin.justWritten;
  return kindsOf(now.input).filter((kind, at) => at < ended.length || isTested(kind));
}

/** The payment that `last` records for an amount, from its last coin back. */
export function paymentAt(now: Now<Input>, x: number): Payment {
  const { coin, rest } = cellAt(now, x);
  return coin >= 1 && rest >= 0 ? [coin, ...paymentAt(now, rest)] : [];
}

/** The coins that the walk back has found, once it has begun. No payment has more than the amount. */
export function paidSoFar(now: Now<Input>): Payment | undefined {
  const walk = now.calls("walk_back").at(-1);
  const paid = walk && (walk.returnedAt === undefined ? now.variable("paid") : walk.result);
  return paid && upTo(Math.min(paid.length, now.input.amount)).map((at) => paid.at(at).number);
}

/** At the end of a pass of `walk_back`: the cell that it has just left. */
export const cellLeft = (now: Now<Input>) => cellAt(now, now.number("x") + (paidSoFar(now)?.at(-1) ?? 0));
