import { array, type Bar, bars, type Cell, type Picture, Sheet, textWidth, upTo } from "gaam";
import { type Input, passesDone } from "./passes.ts";

const LEFT = 74;

export const picture: Picture<Input> = (now, { cellOf }) => {
  const [{ values }, { nearest, stack }] = [now.input, now.variables("nearest", "stack")];
  const [i, held, done] = [now.finished ? Number.NaN : now.number("i"), stack.numbers(), passesDone(now)];
  const [answer, before] = [nearest.at(i), stack.before.numbers()];
  // Until the answer is known, the arrow shows how far the search has come.
  const reached = answer.isSet ? answer.number : (held.at(-1) ?? -1);
  const isLooking = i in values && reached < i && (answer.isSet || held.length < before.length);
  const pitch = Math.max(38, ...values.map((value) => textWidth(`${value}`, 15) + 12));

  const items = values.map((value, index): Bar => {
    const cell = cellOf(now.variable("values").at(index));
    if (cell.look === "bad") return { ...cell, value };
    if (index === i) return { ...cell, value, look: "now" };
    if (answer.isSet && index === answer.number) return { ...cell, value, look: "read" };
    if (held.includes(index)) return { ...cell, value, tint: "group2" };
    return { ...cell, value, look: index < done ? "blank" : "plain" };
  });
  const options = { pitch, indent: LEFT };
  const sight = isLooking ? { from: i, to: reached } : undefined;
  const chart = bars(items, { ...options, scale: values, tallest: 150, sight });
  const sheet = new Sheet().put(chart);

  const rowOptions = { ...options, indexes: false, spot: () => undefined };
  const blank: Cell = { text: "", look: "blank" };
  const answers = upTo(values.length).map((at) => (nearest.at(at).isSet ? cellOf(nearest.at(at)) : blank));
  sheet.put(array(answers, { ...rowOptions, name: "nearest" }), 0, sheet.height + 4);

  const cells = upTo(values.length).map(
    (at): Cell => (at in held ? { ...cellOf(stack.at(at)), fill: "group2" } : blank),
  );
  const pile = array(cells, { ...rowOptions, name: "stack" });
  pile.height += 22;
  pile.text(LEFT - 10, pile.height - 10, "values", "muted", { align: "right", size: 14 });
  for (const [at, index] of held.slice(0, values.length).entries())
    pile.text(LEFT + (at + 0.5) * pitch - 1.5, pile.height - 10, values[index] ?? "?", "ink", { bold: true });
  return sheet.put(pile, 0, sheet.height + 18);
};
