import {
  array,
  type Bar,
  bars,
  caption,
  compose,
  type Look,
  type Now,
  type PictureContext,
  type Scene,
  type Span,
  stacked,
} from "gaam";
import { type Input, largestSum, suffixSums } from "./sums.ts";

const INDENT = 36;
const CAPTION_WIDTH = 300;

/** How many items the variables account for. */
function seenCount(now: Now<Input>): number {
  // In C++, `i` is gone once its loop has ended, but `suffix` still tells when it was last changed.
  const changed = now.asOf(now.variable("suffix").writtenAt ?? 1);
  return Math.min(now.input.values.length, changed.number("i") + 1 || 0);
}

export function picture(now: Now<Input>, { text, culprits }: PictureContext): Scene {
  const { values } = now.input;
  const [start, left, right] = [now.number("start"), now.number("left"), now.number("right")];
  const i = now.finished ? Number.NaN : now.number("i");
  const seen = seenCount(now);
  const isBlamed = (name: string) => culprits.some((culprit) => culprit.is(now.variable(name)));
  const extremes = [largestSum(values), -largestSum(values.map((value) => -value))];
  const characters = Math.max(...extremes.map((sum) => `${sum}`.length));
  const layout = { characters, indent: Math.max(INDENT, characters * 9 + 12) };

  function span(name: string, from: number, to: number): Span | undefined {
    const slot = now.variable(name);
    const tone = isBlamed(name) ? "bad" : slot.justWritten ? "nowInk" : "ink";
    return slot.kind === "unset"
      ? undefined
      : { from, to, label: `${name} = ${slot.text}`, tone, showEmpty: true };
  }

  const items = values.map(
    (value, index): Bar => ({
      value,
      look: index === i ? "now" : index < seen ? "plain" : "blank",
      tint: index >= left && index < right ? "group0" : undefined,
    }),
  );
  const chart = bars(items, {
    ...layout,
    scale: values,
    tallest: 100,
    pointers: i < values.length ? [{ name: "i", index: i }] : [],
    spans: [span("best", left, right), span("suffix", start, seen)],
  });

  // Every suffix is shown, although the listing keeps one: they all move together, and that is the proof.
  const sums = suffixSums(values.slice(0, seen));
  function sumLook(index: number): Look {
    if (isBlamed("suffix") && sums[index] === Math.max(...sums)) return "bad";
    if (index === start) return now.variable("suffix").justWritten ? "now" : "read";
    return index <= seen ? "plain" : "blank";
  }
  const cells = [...values, 0].map((_, index) => ({ text: `${sums[index] ?? ""}`, look: sumLook(index) }));
  const rivals = array(cells, { ...layout, indexes: false });
  const both = compose([
    [chart, { x: 0, y: 0 }],
    [rivals, { x: 0, y: chart.height + 5 }],
  ]);
  const table = [
    ["", ...values.map((_, index) => `${index}`)],
    ["values", ...values.map(String)],
    [text("sumsShort"), ...cells.slice(0, -1).map((cell) => cell.text)],
    ["best", ...items.map(({ tint }) => (tint ? "*" : ""))],
  ];
  return { ...stacked([both, caption(text("sums"), CAPTION_WIDTH, 14)], 2), tables: [table] };
}
