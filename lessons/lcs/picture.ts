import { array, beside, type Cell, centreOf, grid, type Now, type Picture, Sheet, stacked } from "gaam";
import { diff } from "./diff.ts";
import { filling, walked } from "./state.ts";
import { type Input, isMatch, type Place, pairsIn } from "./subsequences.ts";

const [PITCH, LETTER, BETWEEN] = [40, 36, 30];

/** The two words, with lines between the letters that are paired. Those past `ends` are out of play. */
function pairing(
  { a, b }: Input,
  ends: Place,
  pairs: readonly Place[],
  isNew: (pair: Place) => boolean,
): Sheet {
  const [top, bottom] = [a, b].map((word, side) => {
    const cells = [...word].map((text, at): Cell => {
      const pair = pairs.find((each) => each[side] === at + 1);
      const unpaired = at < (ends[side] ?? 0) ? "plain" : "blank";
      return { text, look: pair ? (isNew(pair) ? "now" : "read") : unpaired };
    });
    return array(cells, { name: side ? "b" : "a", indexes: false, pitch: LETTER, spot: () => undefined });
  }) as [Sheet, Sheet];
  const sheet = new Sheet().put(top).put(bottom, 0, top.height + BETWEEN);
  for (const pair of pairs) {
    const from = { x: centreOf(top.boxOf(pair[0] - 1)).x, y: top.height - 1 };
    const to = { x: centreOf(bottom.boxOf(pair[1] - 1)).x, y: top.height + BETWEEN + 1 };
    if (pair[0] <= a.length && pair[1] <= b.length)
      sheet.line([from, to], isNew(pair) ? "now" : "readInk", 2.5);
  }
  return sheet;
}

/** While filling: a pairing that the cell stands for, once it is written. */
function pairingOfCell(now: Now<Input>, [i, j]: Place): Sheet {
  const best = now.variable("best");
  const pairs = best.at(i, j).isNewerThan(now.variable("j")) ? pairsIn(now.input, best.rows(), i, j) : [];
  return pairing(now.input, [i, j], pairs, (pair) => pair[0] === i && pair[1] === j);
}

/** Otherwise: the letters kept so far, which are those of the diagonal moves. */
function pairingOfWalk({ input, finished }: Now<Input>, path: readonly Place[]): Sheet {
  const pairs = path.filter(([i, j], at) => path[at + 1]?.[0] === i - 1 && path[at + 1]?.[1] === j - 1);
  const ends = path.at(-1) ?? [input.a.length, input.b.length];
  return pairing(input, finished ? [0, 0] : ends, pairs, () => true);
}

export const picture: Picture<Input> = (now, { cellOf }) => {
  const [{ a, b }, best, working, path] = [now.input, now.variable("best"), filling(now), walked(now)];
  const [i, j] = working ?? path.at(-1) ?? [];
  const isFilling = now.frame("fill_table") !== undefined;
  const table = grid({
    top: 0,
    left: 0,
    rows: a.length + 1,
    widths: Array(b.length + 1).fill(PITCH),
    rowLabels: [{ width: 18, texts: ["", ...a] }],
    columnLabels: ["", ...b],
    rowPointers: i === undefined ? [] : [{ name: "i", index: i }],
    columnPointers: j === undefined ? [] : [{ name: "j", index: j }],
    path: working ? [working] : path,
    hasSpots: true,
    cell(row, column) {
      const slot = best.at(row, column);
      const isKnown = slot.isSet && (!isFilling || row === 0 || column === 0 || slot.writtenAt !== undefined);
      const cell = cellOf(slot, isKnown ? "plain" : "blank");
      const ring = isMatch(now.input, row, column) && ({ radius: 16, stroke: "ink" } as const);
      return { ...cell, ...ring, text: cell.look === "blank" ? "" : cell.text };
    },
  });
  const words = working ? pairingOfCell(now, working) : pairingOfWalk(now, path);
  return beside([stacked([table, words]), diff(now, path)], 14);
};
