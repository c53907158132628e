import {
  array,
  type Bar,
  bars,
  compose,
  type Look,
  type Now,
  type PictureContext,
  type Scene,
  type Slot,
} from "gaam";
import { spotName } from "./questions.ts";
import { type Input, takenIndexes } from "./state.ts";

const INDENT = 66;

/** A subsequence that ends at `last` and has the length written under it, read off as the listing will at the end. */
function witness(lengths: readonly number[], last: number): number[] {
  const indexes: number[] = [];
  for (let index = last, need = lengths[last] ?? 0; index >= 0 && need > 0; index--) {
    if (lengths[index] !== need) continue;
    indexes.unshift(index);
    need--;
  }
  return indexes;
}

const named = (name: string, scene: Scene): Scene => ({
  ...scene,
  spots: (scene.spots ?? []).map((spot, index) => ({ ...spot, name: spotName(name, index) })),
});

export function picture(now: Now<Input>, { culprits }: PictureContext): Scene {
  const { values } = now.input;
  const [tails, length, k] = [now.variable("tails"), now.variable("length"), now.variable("k")];
  const isRebuilding = now.variable("need").kind !== "unset";
  const pointer = isRebuilding ? "j" : "i";
  const current = now.finished ? Number.NaN : now.number(pointer);
  const isCurrent = current >= 0 && current < values.length;
  // Python's `k` lingers from the pass before, where it would be taken for this one's.
  const isPlaced = !isRebuilding && (k.writtenAt ?? 0) > (now.variable("i").writtenAt ?? now.step);
  const chain = isRebuilding ? takenIndexes(now) : isCurrent ? witness(length.numbers(), current) : [];
  const isSeen = (index: number) => length.at(index).writtenAt !== undefined;
  const characters = Math.max(2, ...values.map((value) => `${value}`.length));
  const layout = { indent: INDENT, characters };

  function cell(slot: Slot, isFilled: boolean): { text: string; look: Look } {
    const text = isFilled ? slot.text : "";
    if (culprits.some((culprit) => culprit.is(slot))) return { text, look: "bad" };
    if (!isFilled) return { text, look: "blank" };
    return { text, look: slot.justWritten ? "now" : slot.justRead ? "read" : "plain" };
  }

  function barLook(index: number): Look {
    if (
      index === chain[0] &&
      culprits.some((culprit) =>
        now
          .variable("answer")
          .items()
          .some((slot) => slot.is(culprit)),
      )
    )
      return "bad";
    return index === current ? "now" : isSeen(index) ? "plain" : "blank";
  }

  const chart = bars(
    values.map(
      (value, index): Bar => ({
        value,
        look: barLook(index),
        tint: chain.includes(index) ? "group0" : undefined,
      }),
    ),
    {
      ...layout,
      name: "values",
      scale: values,
      tallest: 100,
      chain,
      pointers: isCurrent ? [{ name: pointer, index: current }] : [],
    },
  );
  const lengths = array(
    values.map((_, index) => cell(length.at(index), isSeen(index))),
    { ...layout, name: "length", indexes: false },
  );
  // There is a cell for every item, so that the row does not tell how long the answer will be.
  const ends = array(
    values.map((_, index) => cell(tails.at(index), index < tails.length)),
    { ...layout, name: "tails", pointers: isPlaced ? [{ name: "k", index: k.number }] : [] },
  );
  const scene = compose([
    [named("values", chart), { x: 0, y: 0 }],
    [
      { ...lengths, spots: [] },
      { x: 0, y: chart.height },
    ],
    [named("tails", ends), { x: 0, y: chart.height + lengths.height + 20 }],
  ]);
  const rows = (scene.tables ?? []).flat();
  return { ...scene, tables: [[["", ...values.map((_, index) => `${index}`)], ...rows]] };
}
