import {
  beside,
  type Cell,
  caption,
  type Now,
  type Picture,
  type PictureContext,
  Sheet,
  stacked,
  upTo,
} from "gaam";
import { answersTo, type Input, itemsOf, MOST_QUESTIONS, ordersOf, pairsOf, questionsIn } from "./orders.ts";
import { roundAt, stringsOf } from "./rounds.ts";
import { pathTree, SIDE_TONES } from "./tree.ts";

const [WIDTH, PITCH] = [340, 55];

function inRows(cells: readonly Cell[], most: number, height: number): Sheet {
  const columns = Math.min(most, cells.length);
  const sheet = new Sheet(columns * PITCH, Math.ceil(cells.length / most) * height);
  for (const [at, cell] of cells.entries()) {
    const [x, y] = [(at % columns) * PITCH + 1, Math.floor(at / columns) * height + 1];
    sheet.cell(cell.text, { x, y, width: PITCH - 3, height: height - 3 }, cell);
  }
  return sheet;
}

/** Every order keeps its cell, and fades once an answer has ruled it out. */
function orderCells(now: Now<Input>, { blames }: PictureContext): Cell[] {
  const round = roundAt(now);
  const isSplitting =
    round !== undefined && now.step >= round.steps.firstAt && now.step < round.steps.answeredAt;
  const [yes = [], no = []] = isSplitting ? ["yes", "no"].map((side) => stringsOf(now.variable(side))) : [];
  // `orders` changes a step before the answer is given. The picture changes them together.
  const orders = now.asOf(isSplitting ? round.steps.firstAt : now.step).variable("orders");
  const kept = stringsOf(orders);
  const tried = isSplitting && now.step < round.steps.splitAt ? now.variable("order").string : "";
  return ordersOf(itemsOf(now.input.n)).map((text): Cell => {
    const slot = orders.at(kept.indexOf(text));
    if (orders.isSet && !slot.isSet) return { text, look: "blank" };
    const side = yes.includes(text) ? "yes" : no.includes(text) ? "no" : undefined;
    const look = blames(slot) ? "bad" : text === tried && !side ? "read" : "plain";
    return { text, look, slot, fill: side && SIDE_TONES[side], stroke: "muted", dashed: side === "no" };
  });
}

/** Pressing a pair makes it the sorter's next question. */
function buttons({ n, questions }: Input, { text }: PictureContext): Cell[] {
  const asked = questionsIn(questions);
  return pairsOf(itemsOf(n)).map((pair): Cell => {
    const action = { input: { questions: [...asked, pair].join(" ") } };
    const [question] = answersTo(pair);
    if (asked.length >= MOST_QUESTIONS) return { text: `${question}?`, look: "blank" };
    const click = { label: text("ask", { question }), action };
    return { text: `${question}?`, look: "plain", radius: 14, click };
  });
}

export const picture: Picture<Input> = (now, context) => {
  const [{ n }, cells, round] = [now.input, orderCells(now, context), roundAt(now)];
  const next = buttons(now.input, context);
  const heading = new Sheet(WIDTH, 20);
  if (round) {
    const { x, y, answer } = round.facts;
    const said = now.step < round.steps.answeredAt ? `${x}<${y}?` : answer;
    heading.text(WIDTH / 2, 10, said, "nowInk", { bold: true });
  } else heading.words(WIDTH / 2, 10, context.text("heading"), "muted", { size: 14 });
  const columns = n < 5 ? 3 : 8;
  const offer = [caption(context.text("next"), columns * PITCH, 14), inRows(next, Math.min(5, columns), 34)];
  const orders = stacked([inRows(cells, columns, 26), ...(next.length > 0 ? offer : [])], 6);
  // The tree is tall, so anything above it would make the whole picture too small on a phone.
  const parts = [heading, beside([orders, pathTree(now, context, cells.length)], 6)];
  const left = cells.flatMap(({ text, look }) => (look === "blank" ? [] : text));
  const rows = upTo(Math.ceil(left.length / 8)).map((row) => left.slice(8 * row, 8 * row + 8));
  return { ...stacked(parts, 6), mustBeLegible: true, tables: left.length > 0 ? [rows] : [] };
};
