import { type Bar, bars, type Frame, type Look, type Picture, shown } from "gaam";
import { type Input, roundOf, searchOf, zonesOf } from "./rounds.ts";

function bandsOf(call: Frame, texts: readonly [string, string, string]) {
  const { low, less, i, more, high } = zonesOf(call);
  return [
    { from: low, to: less, text: texts[0], fill: "group0" },
    { from: less, to: i, text: texts[1], fill: "group1" },
    { from: i, to: more, text: "?", fill: "blank" },
    { from: more, to: high, text: texts[2], fill: "group2" },
  ] as const;
}

/** The bars, with the range that is still searched, over one strip for each round. */
export const picture: Picture<Input> = (now, { cellOf, blames }) => {
  const { values } = now.input;
  const { low, high, k } = now.frame("quickselect")
    ? searchOf(now)
    : { low: 0, high: values.length, k: now.input.k };
  const [running, splits, pivot] = [now.frame("partition"), now.calls("partition"), now.variable("pivot")];
  const [latest, borders] = [splits.at(-1), running && zonesOf(running)];
  // A partition's zones, and its pivot, are shown until the range moves on.
  const isCurrent = latest && zonesOf(latest).low === low && zonesOf(latest).high === high;
  const isDrawn = pivot.isNewerThan(now.variable("low")) && pivot.isNewerThan(now.variable("high"));
  const value = isCurrent ? zonesOf(latest).pivot : isDrawn ? pivot.number : Number.NaN;

  function lookOf(index: number): Look {
    if (now.finished) return index === low + k - 1 ? "now" : "done";
    return low <= index && index < high ? "plain" : "done";
  }

  const items = values.map((_, index): Bar => {
    const slot = now.variable("values").at(index);
    return { value: slot.number, look: cellOf(slot, lookOf(index)).look, slot, tint: "card" };
  });
  const strips = now.last
    .calls("partition")
    .slice(0, values.length)
    .map((_, round) => {
      const call = splits[round];
      if (!call?.returnedAt) return { zones: [] };
      return {
        zones: bandsOf(call, ["", shown(zonesOf(call).pivot), ""]),
        note: `k=${roundOf(now, call).k}`,
      };
    });
  return bars(items, {
    scale: values,
    margin: 24,
    slides: true,
    zones: isCurrent ? bandsOf(latest, [`<${shown(value)}`, `=${shown(value)}`, `>${shown(value)}`]) : [],
    pointers: borders ? (["less", "i", "more"] as const).map((name) => ({ name, index: borders[name] })) : [],
    spans: [{ from: low, to: high, label: `k = ${k}`, tone: blames("k") ? "bad" : "ink", showEmpty: true }],
    aside: { name: "pivot", value, look: cellOf(pivot).look, slot: pivot, tint: "group1" },
    strips,
  });
};
