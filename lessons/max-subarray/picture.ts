import {
  array,
  type Bar,
  bars,
  type Cell,
  caption,
  indexedTable,
  type Now,
  type Picture,
  type Span,
  stacked,
} from "gaam";
import { type Input, largestSum, passEnd, suffixSums } from "./sums.ts";

const CAPTION_WIDTH = 300;

const ENDS = ["start", "left", "right"] as const;

/** A listing may move a span's ends a step or two before it sets the sum. The picture moves them together. */
function endsOf(now: Now<Input>) {
  const isHalfDone = (step: number) =>
    now.asOf(step).variable("i").isSet &&
    ENDS.some((name) => now.asOf(step).variable(name).justWritten) &&
    !now.stepsOf(passEnd).includes(step);
  let { step } = now;
  while (isHalfDone(step)) step--;
  return now.asOf(step).values(...ENDS);
}

export const picture: Picture<Input> = (now, { text, blames }) => {
  const [{ values }, { start, left, right }] = [now.input, endsOf(now)];
  const [i, suffix] = [now.finished ? Number.NaN : now.number("i"), now.variable("suffix")];
  // In C++, `i` is gone once its loop has ended, but `suffix` still tells when it was last changed.
  const seen = Math.min(values.length, now.asOf(suffix.writtenAt ?? 1).number("i") + 1 || 0);
  const extremes = [largestSum(values), -largestSum(values.map((value) => -value))];
  const characters = Math.max(...extremes.map((sum) => `${sum}`.length));

  function span(name: string, from: number, to: number): Span | undefined {
    const slot = now.variable(name);
    const tone = blames(name) ? "bad" : slot.justWritten ? "nowInk" : "ink";
    return slot.isSet ? { from, to, label: `${name} = ${slot.text}`, tone, showEmpty: true } : undefined;
  }

  const items = values.map((value, index): Bar => {
    const look = index === i ? "now" : index < seen ? "plain" : "blank";
    return { value, look, tint: index >= left && index < right ? "group0" : undefined };
  });
  const [pointers, spans] = [
    [i < values.length && { name: "i", index: i }],
    [span("best", left, right), span("suffix", start, seen)],
  ];
  const chart = bars(items, { characters, scale: values, tallest: 100, pointers, spans });
  // Every suffix is shown, although the listing keeps one: they all move together, and that is the proof.
  const sums = suffixSums(values.slice(0, seen));
  const cells = [...values, 0].map((_, index): Cell => {
    const usual = index === start ? (suffix.justWritten ? "now" : "read") : index <= seen ? "plain" : "blank";
    const isMissed = blames(suffix) && sums[index] === Math.max(...sums);
    return {
      text: `${sums[index] ?? ""}`,
      look: isMissed ? "bad" : usual,
      slot: index === start ? suffix : undefined,
    };
  });
  chart.put(
    array(cells, { characters, indent: chart.boxOf(0).x || 36, indexes: false }),
    0,
    chart.height + 5,
  );
  const shown = cells.slice(0, -1).map((cell) => cell.text);
  chart.tables = [
    indexedTable({ values, [text("sumsShort")]: shown, best: items.map(({ tint }) => (tint ? "*" : "")) }),
  ];
  return stacked([chart, caption(text("sums"), CAPTION_WIDTH, 14)], 2);
};
