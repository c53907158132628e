import {
  type Arc,
  array,
  type Cell,
  centreOf,
  type Look,
  type Picture,
  Sheet,
  stacked,
  upTo,
  withArcs,
} from "gaam";
import { depthOf, type Input, passAt, passesOf } from "./brackets.ts";

const [PITCH, LEVEL] = [33, 13];
const PILE = { width: 300, cell: 44, height: 31 };

type Pair = { readonly from: number; readonly to: number };

/** An arc is one level above the highest under it. Those come earlier, since they close earlier. */
function levelsOf(pairs: readonly Pair[]): number[] {
  const levels: number[] = [];
  for (const { from } of pairs)
    levels.push(1 + Math.max(0, ...levels.filter((_, at) => (pairs[at]?.from ?? 0) > from)));
  return levels;
}

/** The stack grows upwards. Beside each index is the bracket that it stands for. */
function pile(cells: readonly Cell[], text: string, room: number, top: string): Sheet {
  const sheet = new Sheet(PILE.width, room * PILE.height + 34);
  const [x, floor] = [(PILE.width - PILE.cell) / 2, room * PILE.height + 6];
  sheet.line(`M${x - 5} 2V${floor + 2}h${PILE.cell + 10}V2`, "muted", 2);
  sheet.text(PILE.width / 2, floor + 16, "stack", "muted");
  for (const [at, cell] of cells.slice(0, room).entries()) {
    const box = { x, y: floor - (at + 1) * PILE.height, width: PILE.cell, height: PILE.height - 3 };
    const { y } = centreOf(box);
    sheet.cell(`stack${at}`, box, cell);
    sheet.text(x + PILE.cell + 20, y, text[Number(cell.text)] ?? "", cell.dashed ? "muted" : "ink", {
      size: 18,
    });
    if (at === cells.findLastIndex(({ dashed }) => !dashed)) sheet.words(x - 42, y, top);
  }
  return sheet;
}

export const picture: Picture<Input> = (now, { blames, cellOf, text: words }) => {
  const [{ text }, stack, popped] = [now.input, now.variable("stack"), passAt(now)?.popped];
  const all = passesOf(now).flatMap(({ step, i, popped: from }) =>
    from === undefined ? [] : { from, to: i, step },
  );
  const [levels, pairs, waiting] = [
    levelsOf(all),
    all.filter(({ step }) => step <= now.step),
    stack.numbers(),
  ];
  const i = now.finished ? now.result.number : now.number("i");
  const isFaulty = blames("i") || (now.finished && i >= 0);

  function lookOf(index: number): Look {
    if (index === i) return isFaulty ? "bad" : "now";
    if (index === popped) return "read";
    if (now.finished && isFaulty && index === waiting.at(-1)) return "read";
    return pairs.some(({ from, to }) => index === from || index === to) ? "done" : "plain";
  }
  const cells = upTo(text.length).map(
    (index): Cell => ({
      text: text.charAt(index),
      look: lookOf(index),
      bold: true,
      ...(waiting.includes(index) && { stroke: "ink", strokeWidth: 2 }),
    }),
  );
  const pointer = i >= 0 && !now.finished && { name: "i", index: i };
  const line = array(cells, { pitch: PITCH, margin: 12, pointers: [pointer] });
  const arcs = pairs.map(({ from, to, step }, at): Arc => {
    const tone = step < now.step ? "muted" : isFaulty ? "bad" : "now";
    return { from, to, tone, height: 4 + LEVEL * (levels[at] ?? 1) };
  });

  const held = stack.items().map((slot) => cellOf(slot));
  if (popped !== undefined) held.push({ text: `${popped}`, look: "blank", stroke: "muted", dashed: true });
  const scene = stacked(
    [
      withArcs(line, arcs, 8 + LEVEL * Math.max(1, ...levels)),
      pile(held, text, Math.max(2, depthOf(now)), words("top")),
    ],
    4,
  );
  return { ...scene, tables: [[["text", ...text]], [["stack", ...stack.texts()]]] };
};
