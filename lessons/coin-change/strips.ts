// Payments, drawn under the table so that a coin is as long as the columns that it spans.
import { type Look, type Now, type PictureContext, Sheet, shown, sum } from "gaam";
import { greedOf, type Input, kindsOf, type Payment } from "./payments.ts";
import { bestCoin, cellAt, coinsTried, filling, paidSoFar, paymentAt, tryAt } from "./state.ts";

/** The middle of an amount's column. */
type Axis = (amount: number) => number;

const HEIGHT = 30;

/** There is a row for each kind of coin, and greed has the last, for the amount in hand. */
export function strips(now: Now<Input>, text: PictureContext["text"], xOf: Axis): Sheet {
  const [{ amount }, x, paid] = [now.input, filling(now), paidSoFar(now)];
  const rows = Math.max(1, kindsOf(now.input).length);
  const [sheet, lines] = [new Sheet(xOf(amount), (rows + 1) * HEIGHT + 8), [] as string[][]];

  /** Lays coins from the amount `end` towards 0. What they leave unpaid is dashed. */
  function draw(row: number, label: string, end: number, coins: Payment, lookOf: (at: number) => Look): void {
    const [y, bold, left] = [row * HEIGHT, lookOf(0) === "now", end - sum(coins)];
    const across = (from: number, to: number) => ({ x: xOf(from) + 1, width: xOf(to) - xOf(from) - 2 });
    const [block, prose] = [{ y, height: 25, radius: 12 }, !label.includes("=")];
    sheet.text(xOf(0) / 2 - 2, y + 13, label, bold ? "nowInk" : "ink", { size: 14, bold, prose });
    for (const [at, coin] of coins.entries()) {
      const [to, cell] = [end - sum(coins.slice(0, at)), { text: `${coin}`, look: lookOf(at), radius: 12 }];
      if (coin > 0 && coin <= to) sheet.cell(`${row}:${at}`, { ...block, ...across(to - coin, to) }, cell);
    }
    if (left > 0 && left <= end) sheet.outline({ ...block, ...across(0, left) }, "muted", 1.25, true);
    lines.push([label, coins.join(" ")]);
  }

  for (const [row, coin] of coinsTried(now).entries()) {
    if (!x || coin > x) break;
    const { rest, before, total } = tryAt(now, x, coin);
    const lookOf = (at: number) => (at > 0 ? "read" : bestCoin(now, x) === coin ? "now" : "plain");
    draw(row, `${shown(before)}+1=${shown(total)}`, x, [coin, ...paymentAt(now, rest)], lookOf);
  }
  if (paid) {
    const lookOf = (at: number) => (at === paid.length - 1 || now.finished ? "now" : "done");
    draw(rows - 1, text("tableName", cellAt(now, amount)), amount, paid, lookOf);
  }
  const { taken, left } = greedOf(now.input, x ?? amount);
  const label = text(left > 0 ? "stuckName" : "greedName", { count: taken.length });
  sheet.line(`M0 ${rows * HEIGHT + 1}H${sheet.width}`, "shade");
  draw(rows + 0.25, label, x ?? amount, taken, () => "plain");
  sheet.tables = [lines];
  return sheet;
}
