import { type Bar, bars, caption, type Look, type Now, type PictureContext, type Scene, stacked } from "gaam";
import { type Input, inversionsIn } from "./state.ts";

const CAPTION_WIDTH = 240;

/** Where the pass has got to. Python's `item` and `hole` linger from the pass before, and then do not count. */
function passOf(now: Now<Input>) {
  const [values, i] = [now.variable("values"), now.variable("i")];
  const [item, hole] = [now.variable("item"), now.variable("hole")];
  const isLifted = item.isNewerThan(i) && !now.finished;
  const at = isLifted && hole.isNewerThan(i) ? hole.number : i.number;
  const isFilled = isLifted && hole.isNewerThan(i) && values.at(at).isNewerThan(hole);
  const isHeld = isLifted && !(isFilled && values.at(at).equals(item));
  // Between a copy and the step that moves `hole`, the free cell is already the one to its left.
  const free = isFilled ? at - 1 : at;
  return { isLifted, isHeld, free: isHeld ? free : Number.NaN };
}

export function picture(now: Now<Input>, { text, culprits }: PictureContext): Scene {
  const slots = now.variable("values");
  const values = slots.kind === "sequence" ? slots.numbers() : now.input.values;
  const { length } = now.input.values;
  const [i, item, hole] = [now.variable("i"), now.variable("item"), now.variable("hole")];
  const { isLifted, isHeld, free } = passOf(now);
  const isOver = now.finished || (now.step > 1 && !(i.number < length));
  const sorted = isOver ? length : Math.min(length, (i.number || 1) + (isLifted ? 1 : 0));

  function look(index: number): Look {
    const slot = slots.at(index);
    if (culprits.some((culprit) => culprit.is(slot))) return "bad";
    if (index === free) return "blank";
    if (slot.justWritten || (index === free + 1 && hole.justWritten && slot.isNewerThan(item))) return "now";
    return slot.justRead && !isOver ? "read" : "plain";
  }

  const items = now.input.values.map(
    (_, index): Bar => ({
      value: values[index] ?? Number.NaN,
      look: look(index),
      tint: index < sorted ? "group0" : undefined,
    }),
  );
  const pointers = [
    ...(isLifted && hole.isNewerThan(i) ? [{ name: "hole", index: hole.number }] : []),
    ...(!isOver && i.number < length ? [{ name: "i", index: i.number }] : []),
  ];
  const chart = bars(items, {
    scale: now.input.values,
    tallest: 130,
    pointers,
    spans: [{ from: 0, to: sorted, label: text("sorted"), prose: true }],
    aside: { name: "item", value: isHeld ? item.number : Number.NaN, look: "now" },
  });
  const count = inversionsIn(values.map((value, index) => (index === free ? item.number : value)));
  const table = [
    ["", ...values.map((_, index) => `${index}`)],
    ["values", ...values.map((value, index) => (index === free ? "_" : `${value}`))],
  ];
  return {
    ...stacked([chart, caption(text("inversions", { count: `${count}` }), CAPTION_WIDTH)], 4),
    tables: [table],
  };
}
