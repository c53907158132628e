import { aligned, beside, type Look, type Now, type Picture, Sheet, shown, table } from "gaam";
import { type Column, costOf, type Input, laidOut } from "./alignments.ts";
import { editsFound, endingsAt } from "./state.ts";

/** An alignment under its name and cost, or two words that are not aligned yet. */
type Strip = {
  name: string;
  cost?: string;
  columns?: (Column & { look: Look })[];
  words?: string[];
  isBest?: boolean;
};

const [PITCH, STRIP] = [21, 82];

function drawn(
  { name, cost = "", columns = [], words = [], isBest: bold = false }: Strip,
  most: number,
): Sheet {
  const [sheet, tone] = [new Sheet(most * PITCH + 12, STRIP), bold ? "nowInk" : "ink"] as const;
  sheet.outline(
    { x: 1, y: 1, width: sheet.width - 2, height: STRIP - 6 },
    bold ? "now" : "shade",
    bold ? 2.5 : 1,
  );
  sheet.words(42, 14, name, tone, { size: 14, bold });
  sheet.text(sheet.width - 8, 14, cost, tone, { align: "right", bold });
  // Ends line up, since it is by their last columns that alignments are told apart.
  const from = most - columns.length;
  const lines = (["top", "bottom"] as const).map((side) =>
    columns.map(({ look, [side]: letter }) => ({ text: letter || "-", look })),
  );
  sheet.put(
    aligned(
      lines.map((letters) => ({ letters, from })),
      most,
    ),
    7,
    26,
  );
  for (const [at, { edit }] of columns.entries())
    if (edit !== "K" && from + at >= 0) sheet.line(`M${9 + (from + at) * PITCH} 71h${PITCH - 6}`, "ink", 2.5);
  for (const [line, word] of words.entries())
    sheet.text(sheet.width - 8, 36 + line * PITCH, word, "muted", { align: "right" });
  sheet.tables =
    columns.length > 0
      ? [lines.map((letters, at) => [at ? cost : name, ...letters.map(({ text }) => text)])]
      : [];
  return sheet;
}

/** The edits of an alignment that a cell stands for. */
function editsAt(now: Now<Input>, i: number, j: number): string {
  const [cheapest] = endingsAt(now, i, j).sort((x, y) => x.total - y.total);
  return cheapest ? editsAt(now, ...cheapest.from) + cheapest.edit : "";
}

export const picture: Picture<Input> = (now, { text, culprits }) => {
  const [{ a, b }, { i, j }, dist, edits] = [
    now.input,
    now.values("i", "j"),
    now.variable("dist"),
    editsFound(now),
  ];
  const isFilling = now.frame("fill_table") !== undefined;
  const isInTable = i >= 0 && i <= a.length && j >= 0 && j <= b.length;
  const isOnCell = isFilling && isInTable && now.variable("j").isNewerThan(now.variable("i"));
  const { columns, start } = laidOut(now.input, edits ?? "");
  const walked = edits === undefined ? [] : [...columns.map(({ i, j }) => [i, j] as const).reverse(), start];
  const cells = table(dist, {
    final: { rows: a.length + 1, columns: b.length + 1, pitch: 39 },
    rowLabels: [{ width: 18, texts: ["", ...a] }],
    columnLabels: ["", ...b],
    rowPointer: { name: "i", index: i },
    columnPointer: isOnCell || edits !== undefined ? { name: "j", index: j } : undefined,
    isGiven: () => !isFilling,
    path: isOnCell ? [[i, j]] : walked,
    hasSpots: true,
    culprits,
  });

  // The three endings of a cell stay empty until it is written.
  const strips = (isOnCell ? endingsAt(now, i, j) : []).map(({ edit, from, rest, total }): Strip => {
    if (!dist.at(i, j).isNewerThan(now.variable("j")))
      return { name: text("KR".includes(edit) ? "pairName" : `name${edit}`) };
    const own = laidOut(now.input, editsAt(now, ...from) + edit, i, j).columns;
    const columns = own.map(
      (column) => ({ ...column, look: column === own.at(-1) ? "now" : "read" }) as const,
    );
    const cost = `${shown(rest)}+${costOf(edit)}=${shown(total)}`;
    return { name: text(`name${edit}`), cost, columns, isBest: total === dist.at(i, j).number };
  });
  if (!isFilling) {
    const [isBest, words] = [
      Math.max(...start) <= 0,
      [a, b].map((word, at) => word.slice(0, Math.max(0, start[at] ?? 0))),
    ];
    const found = columns.map(
      (column, at) => ({ ...column, look: at === 0 && !now.finished ? "now" : "done" }) as const,
    );
    strips.push({ name: text("foundName"), cost: `${costOf(edits ?? "")}`, columns: found, isBest });
    if (!isBest) strips.push({ name: text("restName"), cost: shown(dist.at(...start).number), words });
  }
  // No cheapest alignment leaves more than half of the shorter word unpaired.
  const most = Math.max(8, a.length + b.length - Math.floor(Math.min(a.length, b.length) / 2));
  const panel = new Sheet(most * PITCH + 12, 3 * STRIP);
  for (const [at, strip] of strips.entries()) panel.put(drawn(strip, most), 0, at * STRIP);
  return beside([cells, panel], 8);
};
