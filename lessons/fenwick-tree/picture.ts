import {
  array,
  type Box,
  type Cell,
  drawSpan,
  type Entry,
  fenwick,
  ledger,
  type Now,
  oncePerRun,
  type Picture,
  Sheet,
  type Slot,
  stacked,
  sum,
  textWidth,
} from "gaam";
import { ADD, type Input, isBuilt, operationEnd, placeEnd, replay, SUM, walkOf } from "./walks.ts";

const [LEFT, SPAN_ROW, BITS_ROW] = [62, 29, 18];

/** Enough for any sum of this input. */
const charactersOf = oncePerRun(({ input: { values, operations } }: Now<Input>) => {
  const numbers = [...values, ...operations.map(([kind, , b = 0]) => (kind === ADD ? b : 0))];
  const extremes = [1, -1].map((sign) => sum(numbers.filter((number) => number * sign > 0)));
  return Math.max(3, ...extremes.map((number) => `${number}`.length));
});

const rightOf = ({ x, y, width, height }: Box) => ({ x: x + width, y: y + height / 2 });

/** From one cell of a walk to the next: up and to the right for `add`, up and to the left for `prefix_sum`. */
function link(sheet: Sheet, from: Box, to: Box, isAdding: boolean): void {
  const [start, end] = isAdding
    ? [rightOf(from), { x: rightOf(from).x + 22, y: to.y + to.height }]
    : [{ x: from.x + 14, y: from.y }, rightOf(to)];
  sheet.arrow(start, end, isAdding ? "now" : "readInk", -0.3);
}

function operationsOf(now: Now<Input>, active: number, blames: (slot: Slot) => boolean): Sheet {
  const [{ operations }, answers] = [now.input, now.variable("answers")];
  const lines = operations.map(([kind, a, b], at): Entry => {
    const answer = answers.at(operations.slice(0, at).filter(([earlier]) => earlier === SUM).length);
    const query = [`sum(${a}..${b})`, blames(answer) ? "≠" : "=", answer.isSet ? answer.text : "?"];
    const texts = kind === ADD ? [`[${a}]`, "+=", `${b}`] : query;
    return {
      texts,
      look: at === active ? "now" : at < now.stepsSoFar(operationEnd).length ? "plain" : "blank",
    };
  });
  const fullest = lines.map(({ texts: [name = ""] }) => [name, "+=", "0".repeat(charactersOf(now))]);
  return ledger(lines, { fullest });
}

/** Each cell as a bar over its places. Beneath is the plain array, which the listing never keeps. */
export const picture: Picture<Input> = (now, { cellOf, blames, text }) => {
  const [{ values, operations }, tree, ends] = [now.input, now.variable("tree"), now.stepsOf(operationEnd)];
  const active = now.variable("kind").isSet ? ends.findIndex((end) => end >= now.step) : -1;
  const [kind, a = 0, b = 0] = operations[active] ?? [];
  const since = ends[active - 1] ?? 0;
  const [adding, sums] = [now.frame("add"), active < 0 ? [] : now.calls("prefix_sum")];
  const calls = adding ? [adding] : sums.filter(({ calledAt }) => calledAt > since).slice(0, 2);
  const walks = calls.map(({ calledAt }) => walkOf(now, calledAt));

  const cell = (index: number): Cell => {
    const look = !adding && walks.flat().includes(index) ? "read" : "plain";
    return tree.at(index).isSet ? cellOf(tree.at(index), look) : { text: "", look: "blank" };
  };
  const bars = fenwick({ size: values.length, cell, characters: charactersOf(now) });
  const sheet = new Sheet().put(bars, LEFT, 2);
  const boxOf = (index: number): Box => sheet.spots[index - 1] ?? { x: 0, y: 0, width: 0, height: 0 };
  for (const walk of walks)
    for (const [at, index] of walk.entries()) {
      if (adding) sheet.outline(boxOf(index), "now", 2);
      if (at > 0) link(sheet, boxOf(walk[at - 1] ?? index), boxOf(index), adding !== undefined);
    }

  const [pitch, floor] = [values.length > 0 ? bars.width / values.length : 36, sheet.height];
  sheet.text(LEFT - 10, 17, "tree", "muted", { align: "right" });
  sheet.words(LEFT / 2 - 2, floor + 6, text("binary"), "muted", { size: 13 });
  for (const at of values.keys()) {
    const bits = (at + 1).toString(2);
    const size = Math.min(13, (pitch - 4) / textWidth(bits, 1));
    sheet.text(LEFT + (at + 0.5) * pitch - 1.5, floor + 6, bits, "muted", { size });
  }
  const { items } = replay(now.input, Math.max(active + 1, now.stepsSoFar(operationEnd).length));
  const known = isBuilt(now) ? values.length : now.stepsSoFar(placeEnd).length;
  const cells = items.map((item, at): Cell => {
    const isAsked = kind === SUM && at + 1 >= a && at < b;
    const look = at + 1 === adding?.argument("i").number ? "now" : at < known ? "plain" : "blank";
    return { text: `${item}`, look, stroke: isAsked ? "now" : undefined, strokeWidth: 2 };
  });
  const plain = array(cells, { name: "array", pitch, indent: LEFT, indexes: false, spot: () => undefined });
  sheet.put(plain, 0, floor + BITS_ROW);

  // A bracket for each prefix of the query, which grows leftwards with its walk.
  const top = sheet.height + 2;
  for (const [row, call] of adding ? [] : calls.entries()) {
    const [start, end] = [walks[row]?.at(-1), walks[row]?.[0]];
    if (start === undefined || end === undefined) continue;
    const label = (call.result.isSet ? call.result : now.variable("total")).text;
    const span = { from: boxOf(start).x, to: rightOf(boxOf(end)).x, label };
    drawSpan(sheet, { ...span, tone: "readInk" }, top + row * SPAN_ROW);
  }
  sheet.height = top + 2 * SPAN_ROW;
  if (operations.length === 0) return sheet;
  return stacked([sheet, operationsOf(now, active, blames)], 4);
};
