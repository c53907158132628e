import { type Bar, bars, type Frame, type Look, type Picture, shown, sum, upTo } from "gaam";
import { type Input, moveOf, PASS, rangeOf, zonesOf } from "./calls.ts";

/** How many calls of `quicksort` stand over a call. */
const depthOf = ({ caller }: Frame): number => (caller?.name === "quicksort" ? depthOf(caller) + 1 : 0);

const covers = (low: number, high: number, index: number) => low <= index && index < high;

function bandsOf(call: Frame, texts: readonly [string, string, string]) {
  const { low, less, i, more, high } = zonesOf(call);
  return [
    { from: low, to: less, text: texts[0], fill: "group0" },
    { from: less, to: i, text: texts[1], fill: "group1" },
    { from: i, to: more, text: "?", fill: "blank" },
    { from: more, to: high, text: texts[2], fill: "group2" },
  ] as const;
}

/** The bars in their zones, over one strip for each depth of the recursion. */
export const picture: Picture<Input> = (now, { cellOf }) => {
  const [active, running, splits] = [now.frame("quicksort"), now.frame("partition"), now.calls("partition")];
  const own = active && splits.find(({ caller }) => caller?.calledAt === active.calledAt);
  const [range, pivot] = [active && rangeOf(active), active?.variable("pivot")];
  const finished = splits.filter((call) => call.returnedAt);
  const solved = now.calls("quicksort").flatMap((call) => (call.returnedAt ? rangeOf(call) : []));
  const placed = running && now.stepsOf(PASS).includes(now.step) ? moveOf(now).told.place : undefined;

  function lookOf(index: number): Look {
    if (index === placed) return "now";
    if (solved.some(({ low, high }) => covers(low, high, index))) return "done";
    if (finished.map(zonesOf).some(({ less, more }) => covers(less, more, index))) return "done";
    return !range || covers(range.low, range.high, index) ? "plain" : "blank";
  }

  // In C++, returning the array moves it out of its variable.
  const held = now.finished ? now.result : now.variable("values");
  const items = now.input.values.map((_, index): Bar => {
    const slot = held.at(index);
    return { value: slot.number, look: cellOf(slot, lookOf(index)).look, slot, tint: "card" };
  });
  const levels = Math.max(0, ...now.last.calls("partition").map(depthOf));
  const strips = upTo(Math.min(levels, items.length)).map((level) => {
    const calls = finished.filter((call) => depthOf(call) === level + 1);
    const zones = calls.flatMap((call) => bandsOf(call, ["", shown(zonesOf(call).pivot), ""]));
    return { zones, note: calls.length > 0 ? `+${sum(calls.map((call) => rangeOf(call).size))}` : "" };
  });
  const [value, borders] = [pivot?.number ?? Number.NaN, running && zonesOf(running)];
  const untouched = range ? ([{ from: range.low, to: range.high, text: "", fill: "blank" }] as const) : [];
  return bars(items, {
    scale: now.input.values,
    margin: 24,
    slides: true,
    zones: own ? bandsOf(own, [`<${shown(value)}`, `=${shown(value)}`, `>${shown(value)}`]) : untouched,
    pointers: borders ? (["less", "i", "more"] as const).map((name) => ({ name, index: borders[name] })) : [],
    aside: { name: "pivot", value, look: pivot ? cellOf(pivot).look : "plain", slot: pivot, tint: "group1" },
    strips,
  });
};
