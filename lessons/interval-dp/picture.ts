import { grid, type Look, ledger, type Now, oncePerRun, type Picture, Sheet, shown, textWidth } from "gaam";
import { countOf, type Input, mostWork, nameOf } from "./bracketings.ts";
import { chain, ROW } from "./chain.ts";
import { bestNow, bracketed, CELL_DONE, type Cut, costAt, cutNow, cutsTried, isInside } from "./state.ts";

const widestNumber = oncePerRun(({ input }: Now<Input>) => `${mostWork(input)}`);

/** A line for each cut tried: its left part, its right part and their product. */
function sums(now: Now<Input>, tried: readonly Cut[]): Sheet {
  const [count, widest] = [countOf(now.input), widestNumber(now)];
  const best = tried.find(({ total }) => total === Math.min(...tried.map((cut) => cut.total)));
  const entries = tried.slice(0, count - 1).map((cut) => {
    const [left, right, join, total] = [cut.left, cut.right, cut.join, cut.total].map(shown);
    const texts = `${cut.split} ${left} + ${right} + ${join} = ${total}`.split(" ");
    return { texts, look: cut === best ? "now" : "plain" } as const;
  });
  const fullest = [[nameOf(0, count - 1).padEnd(count + 1), widest, "+", widest, "+", widest, "=", widest]];
  const list = ledger(entries, { fullest, left: [0] });
  return new Sheet(list.width, 24 * (count - 1)).put(entries.length > 0 ? list : new Sheet(), 0, 0);
}

export const picture: Picture<Input> = (now, { cellOf, blames }) => {
  const { i, j, k, cost, length } = now.variables("i", "j", "k", "cost", "length");
  const [count, isFilling, calls] = [countOf(now.input), !!now.frame("fill_table"), bracketed(now)];
  const isOnCell = isFilling && j.isNewerThan(i) && j.isNewerThan(length);
  const hasCell = isOnCell || (!!now.frame("bracket") && !now.finished);
  const tried = isOnCell ? cutsTried(now) : [];
  // Once the loop over the cuts is over, the picture rests on the best of them.
  const inHand = now.stepsOf(CELL_DONE).includes(now.step) ? bestNow(now) : k.isNewerThan(j) && cutNow(now);
  const cut = isOnCell && inHand && isInside(inHand) ? inHand : undefined;
  const read = tried.find((each) => each.k === cut?.k);

  function lookOf(row: number, column: number): Look {
    if (hasCell && row === i.number && column === j.number) return "now";
    if ((row === read?.i && column === read.k) || (row === read?.next && column === read.j)) return "read";
    if (calls.some((call) => call.i === row && call.j === column)) return "done";
    const slot = cost.at(row, column);
    return slot.isSet && (!isFilling || row === column || slot.writtenAt) ? "plain" : "blank";
  }
  const [pitch, letters] = [Math.max(62, textWidth(widestNumber(now), 15) + 16), [...nameOf(0, count - 1)]];
  const table = grid({
    top: 0,
    left: 0,
    rows: count,
    widths: Array(count).fill(pitch),
    rowLabels: [{ width: 18, texts: letters }],
    columnLabels: letters,
    rowPointers: hasCell ? [{ name: "i", index: i.number }] : [],
    columnPointers: hasCell ? [{ name: "j", index: j.number }] : [],
    hasSpots: true,
    cell(row, column) {
      const [slot, look] = [cost.at(row, column), lookOf(row, column)];
      // Every comparison reads the cell in hand, which must not look like one of its parts.
      const cell = { ...cellOf(slot, look), ...(look === "now" && !blames(slot) && { look }) };
      const text = cell.look === "blank" ? "" : shown(costAt(now, row, column));
      return column < row ? undefined : { ...cell, text, stroke: cell.look === "done" ? "ink" : undefined };
    },
  });
  const [top, list] = [table.height + 12, sums(now, tried)];
  const sheet = new Sheet().put(table).put(chain(now, pitch, cut), 0, top);
  return sheet.put(list, Math.max(0, (sheet.width - list.width) / 2), top + 2 * ROW);
};
