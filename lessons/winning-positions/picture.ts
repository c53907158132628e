import {
  type Arc,
  array,
  type Cell,
  type Now,
  type Picture,
  type PictureContext,
  Sheet,
  shown,
  upTo,
  withArcs,
} from "gaam";
import { type Input, mostOf, movesOf, optionsOf } from "./play.ts";
import {
  bitsOf,
  GRUNDY_DONE,
  grundyAt,
  isWin,
  pilesAdded,
  type Table,
  tableOf,
  WINS_DONE,
  winningMove,
} from "./state.ts";

const ROW = { pitch: 39, indent: 74, margin: 2, indexes: false, spot: () => undefined };
const [ARCS, LINE] = [40, 28];

const xOf = (stones: number) => ROW.indent + (stones + 0.5) * ROW.pitch - 1.5;

/** One of the two tables, under the positions' numbers, with the moves from the position in hand. */
function tableRow(now: Now<Input>, { blames }: PictureContext, name: Table): Sheet {
  const [table, isWins, positions] = [tableOf(now, name), name === "wins", upTo(mostOf(now.input) + 1)];
  const x = now.frame(`find_${name}`)?.variable("x").number ?? Number.NaN;
  const options = positions.includes(x) ? optionsOf(now.input, x) : [];
  const done = now.stepsSoFar(isWins ? WINS_DONE : GRUNDY_DONE).length;
  const pile = isWins || now.finished ? undefined : now.number("pile");
  const cells = positions.map((at): Cell => {
    const slot = table.at(at);
    const isKnown = slot.isSet && (at < done || slot.writtenAt !== undefined || blames(slot));
    const text = !isKnown ? "" : !isWins ? slot.text : isWin(slot) ? "W" : "L";
    const isRead = options.includes(at) || at === pile;
    const look = blames(slot) ? "bad" : at === x ? "now" : isRead ? "read" : isKnown ? "plain" : "blank";
    const losing = (text === "L" || text === "0") && ({ bold: true, stroke: "ink", strokeWidth: 2 } as const);
    return { text, look, slot, name: isWins ? `${at}` : undefined, ...losing };
  });
  const isFound = (left: number) => isWins && cells[x]?.text === "W" && cells[left]?.text === "L";
  const arcs = options.map(
    (to): Arc => ({ from: x, to, tone: isFound(to) ? "now" : "readInk", isArrow: true }),
  );
  const sheet = new Sheet(0, 18).put(withArcs(array(cells, { ...ROW, name }), arcs, 0, ARCS));
  for (const at of positions) sheet.text(xOf(at), 8, at, at === x ? "nowInk" : "muted", { size: 14 });
  return sheet;
}

/**
 * Each pile's stones reach to its column, and at the end those of the winning move stand out.
 * On the left, the piles' numbers are added in binary with no carry.
 */
function pileRows(now: Now<Input>, { blames }: PictureContext): Sheet {
  const [{ piles }, added, total] = [now.input, pilesAdded(now), now.variable("total")];
  const move = now.finished ? winningMove(now) : undefined;
  const sheet = new Sheet(xOf(2), (piles.length + 1) * LINE);
  const write = (line: number, value: number, tone: "ink" | "nowInk" | "bad") =>
    sheet.text(ROW.indent + 30, (line + 0.5) * LINE, `${shown(value)} = ${bitsOf(value)}`, tone, {
      align: "right",
    });
  for (const [line, pile] of piles.entries()) {
    const [y, isInHand] = [(line + 0.5) * LINE, line === added - 1 && !now.finished];
    if (pile === 0) sheet.text(xOf(1), y, 0, "muted");
    const kept = move && piles.indexOf(move.pile) === line ? move.left : pile;
    for (const stone of upTo(pile + 1, 1))
      sheet.dot({ x: xOf(stone), y }, 9, isInHand || stone > kept ? "now" : "muted");
    if (line < added) write(line, grundyAt(now, pile), isInHand ? "nowInk" : "ink");
  }
  if (total.isSet) {
    sheet.line(`M0 ${piles.length * LINE}H${ROW.indent + 32}`, "ink");
    sheet.text(0, (piles.length + 0.5) * LINE, "xor", "muted", { align: "left" });
    write(piles.length, total.number, blames(total) ? "bad" : "ink");
  }
  return sheet;
}

export const picture: Picture<Input> = (now, context) => {
  const moves = movesOf(now.input).map((take): Cell => {
    const isInHand = now.variable("take").justWritten && now.number("take") === take;
    return { text: `${take}`, look: isInHand ? "read" : "plain", radius: 17, stroke: "muted" };
  });
  const sheet = array(moves, { ...ROW, name: "moves" });
  sheet.height += 12;
  return sheet
    .put(tableRow(now, context, "wins"))
    .put(tableRow(now, context, "grundy"))
    .put(pileRows(now, context));
};
