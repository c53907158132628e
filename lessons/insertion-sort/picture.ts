import { type Bar, bars, caption, indexedTable, inversionsOf, type Picture, stacked } from "gaam";
import type { Input } from "./state.ts";

const CAPTION_WIDTH = 240;

export const picture: Picture<Input> = (now, { text, blames }) => {
  const { values: slots, i, item, hole } = now.variables("values", "i", "item", "hole");
  const [scale, { length }] = [now.input.values, now.input.values];
  const values = slots.kind === "sequence" ? slots.numbers() : scale;
  // Python's `item` and `hole` linger from the pass before, and then do not count.
  const isLifted = item.isNewerThan(i) && !now.finished;
  const hasHole = isLifted && hole.isNewerThan(i);
  const at = hasHole ? hole.number : i.number;
  const isFilled = hasHole && slots.at(at).isNewerThan(hole);
  const isHeld = isLifted && !(isFilled && slots.at(at).equals(item));
  // Between a copy and the step that moves `hole`, the free cell is already the one to its left.
  const free = !isHeld ? Number.NaN : isFilled ? at - 1 : at;
  const isOver = now.finished || (now.step > 1 && !(i.number < length));
  const done = isOver ? length : Math.min(length, (i.number || 1) + Number(isLifted));

  const items = scale.map((_, index): Bar => {
    const slot = slots.at(index);
    const isNew = slot.justWritten || (index === free + 1 && hole.justWritten && slot.isNewerThan(item));
    const usual = isNew ? "now" : slot.justRead && !isOver ? "read" : "plain";
    const look = blames(slot) ? "bad" : index === free ? "blank" : usual;
    return { value: values[index] ?? Number.NaN, look, slot, tint: index < done ? "group0" : undefined };
  });
  const chart = bars(items, {
    scale,
    tallest: 130,
    pointers: [
      hasHole && { name: "hole", index: at },
      !isOver && i.number < length && { name: "i", index: i.number },
    ],
    spans: [{ from: 0, to: done, label: text("sorted"), prose: true }],
    aside: { name: "item", value: isHeld ? item.number : Number.NaN, look: "now", slot: item },
  });
  const count = inversionsOf(values.map((value, index) => (index === free ? item.number : value)));
  chart.tables = [indexedTable({ values: values.map((value, index) => (index === free ? "_" : value)) })];
  return stacked([chart, caption(text("inversions", { count: `${count}` }), CAPTION_WIDTH)], 4);
};
