import {
  array,
  type Bar,
  bars,
  type Cell,
  drawSpan,
  type Entry,
  indexedTable,
  ledger,
  type Now,
  type Picture,
  Sheet,
  type Span,
  textWidth,
  upTo,
} from "gaam";
import { directSums, entryEnd, type Input, queriesDone, queryEnd } from "./passes.ts";
import { entryName } from "./questions.ts";

const [LEFT, SPAN_ROW] = [64, 30];

const signed = (text: string) => (text.startsWith("-") ? `(${text})` : text);
const rangeName = ([first, last]: readonly number[]) => `sum(${first}..${last})`;

/** The query that is being answered, from the step that takes it up to the step that answers it. */
function queryNow(now: Now<Input>) {
  const at = now.stepsOf(queryEnd).findIndex((step) => step >= now.step);
  const [first = 0, last = -1] = (now.variable("first").isSet && now.input.queries[at]) || [];
  return { at: first <= last ? at : -1, first, end: last + 1 };
}

/** Each entry of `prefix` stands under the gap between two items, since it sums all that is left of that gap. */
export const picture: Picture<Input> = (now, { cellOf, blames }) => {
  const [{ values, queries }, { prefix, answers }] = [now.input, now.variables("prefix", "answers")];
  const [{ at, first, end }, isFilling] = [queryNow(now), now.stepsOf(entryEnd).includes(now.step)];
  const texts = [...now.last.variable("prefix").texts(), ...values.map(String)];
  const pitch = Math.max(36, ...texts.map((text) => textWidth(text, 15) + 12));
  const xOf = (gap: number) => LEFT + gap * pitch + (pitch - 3) / 2;

  const items = values.map(
    (value, index): Bar => ({
      ...cellOf(now.variable("values").at(index)),
      value,
      tint: index >= first && index < end ? "group0" : undefined,
    }),
  );
  const chart = bars(items, {
    scale: values,
    tallest: 80,
    pitch,
    indent: LEFT + pitch / 2,
    spot: () => undefined,
  });
  const cells = upTo(values.length + 1).map((index): Cell => {
    const slot = prefix.at(index);
    const isKnown = slot.isSet && (index === 0 || slot.writtenAt !== undefined || blames(slot));
    return isKnown ? cellOf(slot) : { text: "", look: "blank" };
  });
  const sheet = new Sheet().put(chart);
  sheet.text(LEFT - 10, chart.height / 2, "values", "muted", { align: "right" });
  sheet.put(array(cells, { name: "prefix", pitch, indent: LEFT, spot: entryName }), 0, chart.height + 6);

  // The spans are those of the entries that the listing really used, so that a slip shows.
  const used = (has: "justRead" | "justWritten") =>
    [...cells.keys()].filter((index) => prefix.at(index)[has]);
  const spanOf = (to: number, tone: "readInk" | "nowInk"): Span => ({
    from: 0,
    to,
    label: `${entryName(to)} = ${prefix.at(to).text}`,
    tone,
  });
  const spans: Span[] = [];
  if (isFilling)
    spans.push(
      ...used("justRead").map((to) => spanOf(to, "readInk")),
      ...used("justWritten").map((to) => spanOf(to, "nowInk")),
    );
  else if (queriesDone(now).at(-1) === now.step) {
    const [low = 0, high = low] = used("justRead");
    const [answer, [before, total]] = [answers.at(at), [prefix.at(low), prefix.at(high)]];
    const working =
      total.number - before.number === answer.number ? `${total.text} − ${signed(before.text)} = ` : "";
    const tone = blames(answer) ? "bad" : "nowInk";
    spans.push(spanOf(high, "readInk"), spanOf(low, "readInk"));
    spans.push({ from: low, to: high, label: working + answer.text, tone });
  }
  const top = sheet.height + 2;
  for (const [row, span] of spans.slice(0, 3).entries()) {
    drawSpan(sheet, { ...span, from: xOf(span.from), to: xOf(span.to) }, top + row * SPAN_ROW);
    if (row < 2) sheet.line(`M${xOf(span.to)} 6V${chart.height + 6}`, span.tone ?? "ink", 1.5, true);
  }

  const lines = queries.map((query, index): Entry => {
    const answer = answers.at(index);
    const look = index === at ? "now" : answer.isSet ? "plain" : "blank";
    return { texts: [rangeName(query), "=", answer.isSet ? answer.text : "?"], look };
  });
  const fullest = directSums(now.input).map((total, index) => [
    rangeName(queries[index] ?? []),
    "=",
    `${total}`,
  ]);
  sheet.height = top + 3 * SPAN_ROW + 4;
  const half = Math.ceil(lines.length / 2);
  const columns = [lines.slice(0, half), lines.slice(half)]
    .filter((column) => column.length > 0)
    .map((column) => ledger(column, { fullest, left: [0] }));
  const pitchAcross = (columns[0]?.width ?? 0) + 24;
  const [x, y] = [Math.max(0, (sheet.width - columns.length * pitchAcross + 24) / 2), sheet.height];
  for (const [index, column] of columns.entries()) sheet.put(column, x + index * pitchAcross, y);
  sheet.tables = [
    indexedTable({ values, prefix: cells.map(({ text }) => text || ".") }),
    ...(queries.length > 0 ? [lines.map((line) => line.texts)] : []),
  ];
  return sheet;
};
