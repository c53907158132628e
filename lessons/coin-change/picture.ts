import { array, type Cell, centreOf, type Now, type Picture, shown, sum, type Tone, upTo } from "gaam";
import { type Input, kindsOf } from "./payments.ts";
import { bestCoin, coinsTried, countIn, filling, paidSoFar } from "./state.ts";
import { strips } from "./strips.ts";

type Hop = { from: number; to: number; tone: Tone };

const ROW = { pitch: 35, indent: 66, margin: 2 };
/** Each kind of coin has its own height, so that arrows into one cell stay apart. */
const RISE = 15;

/** From each rest to the amount that is being filled, or else along the walk back. */
function hopsAt(now: Now<Input>): Hop[] {
  const [x, paid = []] = [filling(now), paidSoFar(now)];
  const toneOf = (x: number, coin: number) => (bestCoin(now, x) === coin ? "nowInk" : "readInk");
  if (x) return coinsTried(now).map((coin) => ({ from: x - coin, to: x, tone: toneOf(x, coin) }));
  return paid.map((coin, at) => {
    const from = now.input.amount - sum(paid.slice(0, at));
    return { from, to: from - coin, tone: at === paid.length - 1 && !now.finished ? "nowInk" : "ink" };
  });
}

export const picture: Picture<Input> = (now, { text, cellOf, blames }) => {
  const [{ amount }, kinds, working] = [now.input, kindsOf(now.input), filling(now)];
  const { fewest, last, x, coin } = now.variables("fewest", "last", "x", "coin");
  const hops = hopsAt(now).filter(({ from, to }) => from !== to && Math.min(from, to) >= 0);
  const reached = now.frame("fill_table") ? x.number || 0 : amount;

  const purse = kinds.map((kind): Cell => {
    const isInHand = working !== undefined && coin.isNewerThan(x) && coin.number === kind;
    return { text: `${kind}`, look: isInHand ? "read" : "plain", radius: 17, stroke: "muted" };
  });
  const counts = upTo(amount + 1).map((at): Cell => {
    const [slot, isRest] = [fewest.at(at), working !== undefined && hops.some(({ from }) => from === at)];
    const look = at === working ? "now" : isRest ? "read" : slot.isSet && at <= reached ? "plain" : "blank";
    const cell = { ...cellOf(slot, look), text: slot.isSet ? shown(countIn(slot)) : "" };
    // Every comparison reads the cell in hand, which must not look like one of its rests.
    return at === working && !blames(slot) ? { ...cell, look } : cell;
  });
  const lasts = upTo(amount + 1).map((at): Cell => {
    const cell = cellOf(last.at(at), last.at(at).number ? "plain" : "blank");
    return { ...cell, text: cell.look === "blank" ? "" : cell.text, radius: 17 };
  });

  const noSpot = () => undefined;
  const top = array(counts, { ...ROW, name: "fewest", indexes: false });
  const pointers = [x.number >= 0 && x.number <= amount && { name: "x", index: x.number }];
  const xOf = (at: number) => centreOf(top.boxOf(at)).x;
  const sheet = array(purse, { ...ROW, name: "coins", indexes: false, spot: noSpot });
  const y = sheet.height + 14 + kinds.length * RISE;
  sheet.put(top, 0, y).put(array(lasts, { ...ROW, name: "last", pointers, spot: noSpot }));
  for (const { from, to, tone } of hops) {
    const size = Math.abs(to - from);
    const [rise, inset] = [RISE * (kinds.indexOf(size) + 1), Math.sign(to - from) * 4];
    const [start, end] = [xOf(from) + inset, xOf(to) - inset];
    sheet.arrow({ x: start, y }, { x: end, y }, tone, (2 * rise) / (end - start));
    sheet.text((start + end) / 2, y - rise, size, tone, { size: 14, bold: true, stroke: "card" });
  }
  return sheet.put(strips(now, text, xOf)).raiseText();
};
