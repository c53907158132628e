import {
  type Cell,
  type Entry,
  indexedTable,
  ledger,
  type Now,
  type Picture,
  Sheet,
  stacked,
  textWidth,
  upTo,
} from "gaam";
import { type Input, queryEnd, TRIANGLE } from "./passes.ts";
import { entryName } from "./questions.ts";

const [FONT, TOP, LEFT, PITCH, HEIGHT, LONGEST_TEXT] = [15, 26, 26, 33, 29, 11];
const TABLES = ["fact", "inv_fact"] as const;

const clipped = (text: string) => (text.length > LONGEST_TEXT ? `${text.slice(0, 6)}…` : text);

/** The query in hand, from the step that takes it up to the step that answers it; or -1. */
const queryNow = (now: Now<Input>) =>
  now.variable("k").isSet ? now.stepsOf(queryEnd).findIndex((step) => step >= now.step) : -1;

/** The two tables, with row `i` of Pascal's triangle beside their entry `i`, and the queries beneath. */
export const picture: Picture<Input> = (now, { cellOf, blames, text }) => {
  const [{ top, p, queries }, at, answers] = [now.input, queryNow(now), now.variable("answers")];
  const [n = -1, k = -1] = queries[at] ?? [];
  const width = Math.max(50, textWidth(`${p - 1}`, FONT) + 10);
  const across = Math.max(32, textWidth(`${Math.max(...(TRIANGLE[top] ?? []))}`, FONT) + 10);
  const [left, span] = [LEFT + 2 * width + 30, Math.max(140, (top + 1) * across)];
  const sheet = new Sheet(left + span, TOP + (top + 1) * PITCH);
  sheet.text(8, 10, "i", "muted");
  sheet.words(left + span / 2, 10, text("triangle"));

  // All that this query has read stays marked, since its three factors are spread over two statements.
  const from = (now.stepsOf(queryEnd)[at - 1] ?? now.variable("answers").writtenAt ?? 0) + 1;
  const moments = at < 0 ? [] : upTo(now.step + 1, Math.max(from, now.step - 8));
  const isInverting = now.frame("power") !== undefined || now.variable("inv_fact").at(top).justWritten;
  const columns = TABLES.map((table) =>
    upTo(top + 1).map((i): Cell => {
      const [slot, name] = [now.variable(table).at(i), entryName(table, i)];
      const isKnown = slot.isSet && (slot.writtenAt !== undefined || blames(slot) || name === "fact[0]");
      if (!isKnown) return { text: "", look: "blank", name };
      const isBase = isInverting && name === entryName("fact", top);
      const look = isBase || moments.some((step) => slot.asOf(step).justRead) ? "read" : "plain";
      return { ...cellOf(slot, look), text: clipped(slot.text), name };
    }),
  );
  for (const [column, cells] of columns.entries()) {
    const x = LEFT + column * (width + 14);
    sheet.text(x + width / 2, 10, TABLES[column] ?? "", "muted", { size: 14 });
    for (const [i, cell] of cells.entries())
      sheet.cell(`${column}:${i}`, { x, y: TOP + i * PITCH, width, height: HEIGHT }, cell);
    const [source = -1, target = -1] = ["read", "now"].map((wanted) =>
      cells.findIndex(({ look }) => look === wanted),
    );
    const edge = (i: number) => ({ x: x + width, y: TOP + i * PITCH + HEIGHT / 2 });
    if (source >= 0 && target >= 0)
      sheet.arrow(edge(source), edge(target), "readInk", 0.5 / (target - source));
  }

  for (const [i, entries] of TRIANGLE.slice(0, top + 1).entries()) {
    const y = TOP + i * PITCH;
    sheet.text(8, y + HEIGHT / 2, i, i === n ? "nowInk" : "muted", { bold: i === n });
    for (const [j, entry] of entries.entries()) {
      const [x, isAsked] = [left + span / 2 + (j - i / 2) * across, i === n && j === k];
      if (isAsked)
        sheet.patch({ x: x - across / 2 + 1, y, width: across - 2, height: HEIGHT }, "nowSoft", {
          stroke: "now",
        });
      sheet.text(x, y + HEIGHT / 2, entry, isAsked ? "nowInk" : "muted", { bold: isAsked });
    }
  }
  sheet.mustBeLegible = true;
  sheet.tables = [
    indexedTable(
      Object.fromEntries(TABLES.map((name, c) => [name, columns[c]?.map((cell) => cell.text || ".") ?? []])),
    ),
  ];
  if (queries.length === 0) return sheet;

  const line = (query: readonly number[], sign: string, value: string) => [
    `C(${query.join(", ")})`,
    sign,
    value,
    `(mod ${p})`,
  ];
  const lines = queries.map((query, index): Entry => {
    const answer = answers.at(index);
    const texts = line(query, blames(answer) ? "≠" : "≡", answer.isSet ? clipped(answer.text) : "?");
    return { texts, look: index === at ? "now" : answer.isSet ? "plain" : "blank" };
  });
  const fullest = queries.map((query) => line(query, "≡", `${p - 1}`));
  return stacked([sheet, ledger(lines, { fullest, left: [0] })], 8);
};
