import { type Check, fail, type Now, type Spend, shown, sum, upTo } from "gaam";
import { bestPayments, countOf, type Input } from "./payments.ts";
import { cellAt } from "./state.ts";

function checkCount(now: Now<Input>, x: number, spend: Spend) {
  const [{ count }, best] = [cellAt(now, x), bestPayments(now.input, spend)[x]];
  const values = { x, cell: shown(count), truth: best?.length ?? 0 };
  const cell = now.variable("fewest").at(x);
  return count !== countOf(best) && fail(best ? "wrongCell" : "noPayment", values, cell);
}

function checkCoin(now: Now<Input>, x: number, spend: Spend) {
  const [{ coin, rest }, best] = [cellAt(now, x), bestPayments(now.input, spend)];
  const smallest = best[x]?.[0];
  if (smallest === undefined || coin === smallest) return undefined;
  const isTie = now.input.coins.includes(coin) && countOf(best[rest]) + 1 === countOf(best[x]);
  const values = { x, cell: shown(coin), smallest };
  return fail(isTie ? "wrongTie" : "wrongLast", values, now.variable("last").at(x));
}

export const fewestCoins: Check<Input> = (now, spend) => checkCount(now, now.number("x"), spend);

export const lastCoin: Check<Input> = (now, spend) => checkCoin(now, now.number("x"), spend);

export const wholeTable: Check<Input> = (now, spend) =>
  upTo(now.input.amount + 1)
    .map((x) => checkCount(now, x, spend) || checkCoin(now, x, spend))
    .find(Boolean);

export const extendsToBest: Check<Input> = (now, spend) => {
  const [{ coins, amount }, { paid, x }] = [now.input, now.variables("paid", "x")];
  // A walk that never ends has a list that never stops growing.
  spend(100 * paid.length);
  const [best, values] = [bestPayments(now.input, spend), { paid: paid.text, left: x.text, amount }];
  if (sum(paid.numbers()) + x.number !== amount) return fail("astray", values);
  const isReal = paid.numbers().every((coin) => coins.includes(coin));
  return !(isReal && paid.length + countOf(best[x.number]) === countOf(best[amount])) && fail("lost", values);
};

export const paidInFull: Check<Input> = (now) => {
  const [paid, { amount }] = [now.running("walk_back").result, now.input];
  return sum(paid.numbers()) !== amount && fail("unpaid", { paid: paid.text, amount });
};
