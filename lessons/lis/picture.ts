import { array, type Bar, bars, type Cell, type Picture, type Slot, upTo } from "gaam";
import { spotIn } from "./questions.ts";
import { type Input, takenIndexes } from "./state.ts";

/** A subsequence that ends at `last` and has the length written under it, read off as the listing will at the end. */
function witness(lengths: readonly number[], last: number): number[] {
  const indexes: number[] = [];
  for (let index = last; index >= 0; index--)
    if (lengths[index] && lengths[index] === (lengths[last] ?? 0) - indexes.length) indexes.unshift(index);
  return indexes;
}

export const picture: Picture<Input> = (now, { blames, cellOf }) => {
  const [{ values }, { tails, length, k, i, answer }] = [
    now.input,
    now.variables("tails", "length", "k", "i", "answer"),
  ];
  const isRebuilding = now.variable("need").isSet;
  const name = isRebuilding ? "j" : "i";
  const current = now.finished || !(now.number(name) in values) ? Number.NaN : now.number(name);
  const chain = isRebuilding ? takenIndexes(now) : witness(length.numbers(), current);
  const isSeen = (index: number) => length.at(index).writtenAt !== undefined;
  const layout = { indent: 66, characters: Math.max(2, ...values.map((value) => `${value}`.length)) };
  const cell = (slot: Slot, isFilled: boolean): Cell =>
    isFilled ? cellOf(slot) : { text: "", look: blames(slot) ? "bad" : "blank" };

  const items = values.map((value, index): Bar => {
    const usual = index === current ? "now" : isSeen(index) ? "plain" : "blank";
    const look = index === chain[0] && answer.items().some(blames) ? "bad" : usual;
    return { value, look, tint: chain.includes(index) ? "group0" : undefined };
  });
  const chart = { name: "values", scale: values, tallest: 100, chain, spot: spotIn("values") };
  const sheet = bars(items, { ...layout, ...chart, pointers: [{ name, index: current }] });
  const lengths = values.map((_, index) => cell(length.at(index), isSeen(index)));
  sheet.put(array(lengths, { ...layout, name: "length", indexes: false, spot: () => undefined }));
  // There is a cell for every item, so that the row does not tell how long the answer will be.
  const ends = values.map((_, index) => cell(tails.at(index), index < tails.length));
  // Python's `k` lingers from the pass before, where it would be taken for this one's.
  const pointers = [!isRebuilding && i.isSet && k.isNewerThan(i) && { name: "k", index: k.number }];
  sheet.put(array(ends, { ...layout, name: "tails", pointers, spot: spotIn("tails") }), 0, sheet.height + 20);
  sheet.tables = [[["", ...upTo(values.length).map(String)], ...sheet.tables.flat()]];
  return sheet;
};
