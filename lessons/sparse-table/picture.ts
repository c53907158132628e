import { type Cell, type Entry, ledger, type Now, type Picture, Sheet, spanning, textWidth } from "gaam";
import { cellEnd, cellName, directMinimums, type Input, levelsOf, queryEnd } from "./blocks.ts";

const [LEFT, LANE, TOP, ROW, HEIGHT] = [66, 26, 104, 40, 32];

const rangeName = ([first, last]: readonly number[]) => `min(${first}..${last})`;

/** The range that is being worked on, and those of its two blocks that have been read so far. */
function workOf(now: Now<Input>) {
  const { k, i, half, first, second } = now.values("k", "i", "half", "first", "second");
  const at = now.variable("first").isSet ? now.stepsOf(queryEnd).findIndex((step) => step >= now.step) : -1;
  const began = now.variable(at >= 0 ? "first" : "i");
  const end = now
    .stepsOf(at >= 0 ? queryEnd : cellEnd)
    .find((step) => step >= (began.writtenAt ?? Number.NaN));
  if (now.finished || end === undefined || end < now.step) return undefined;
  const [from = 0, last = 0] = now.input.queries[at] ?? [i, i + 2 * half - 1];
  const starts = at >= 0 ? [first, second] : [i, i + half];
  const blocks = ["left", "right"].flatMap((name, side) => {
    const slot = now.variable(name);
    return slot.isNewerThan(began) ? { name, slot, start: starts[side] ?? 0 } : [];
  });
  const result = at >= 0 ? now.variable("answers").at(at) : now.variable("table").at(k, i);
  return { at, from, last, blocks, result, level: at >= 0 ? k : k - 1 };
}

/** A cell stands under the first item of its block. The blocks in use are drawn at full length over the array. */
export const picture: Picture<Input> = (now, { cellOf, blames }) => {
  const [{ values, queries }, { table, answers }] = [now.input, now.variables("table", "answers")];
  const [levels, work] = [levelsOf(values.length), workOf(now)];
  const pitch = Math.max(38, ...values.map((value) => textWidth(`${value}`, 15) + 12));
  const sheet = new Sheet(LEFT + Math.max(3, values.length) * pitch + 8, TOP + levels.length * ROW + 4);
  const boxOf = (k: number, i: number) => ({
    x: LEFT + i * pitch,
    y: TOP + k * ROW,
    width: pitch - 3,
    height: HEIGHT,
  });

  const rows = levels.map((starts, k) =>
    starts.map((i): Cell => {
      const item = now.variable("values").at(i);
      const slot = k === 0 && (blames(item) || !table.isSet) ? item : table.at(k, i);
      if (!slot.isSet) return { text: "", look: "blank" };
      const cell = cellOf(slot);
      const isUsed = k === work?.level && work.blocks.some(({ start }) => start === i);
      const fill = k === 0 && work && i >= work.from && i <= work.last ? "nowSoft" : undefined;
      return { ...cell, fill, look: isUsed && cell.look !== "bad" ? "read" : cell.look };
    }),
  );
  for (const [k, cells] of rows.entries()) {
    sheet.text(2, boxOf(k, 0).y + HEIGHT / 2, `k=${k}`, "muted", { align: "left", size: 14 });
    sheet.text(LEFT - 5, boxOf(k, 0).y + HEIGHT / 2, `×${2 ** k}`, "muted", { align: "right", size: 14 });
    for (const [i, cell] of cells.entries())
      sheet.cell(`${k}:${i}`, boxOf(k, i), { ...cell, name: cellName(k, i) });
  }
  for (const i of values.keys())
    sheet.text(boxOf(0, i).x + (pitch - 3) / 2, TOP - 10, i, "muted", { size: 14 });

  if (work && work.from in values && work.last in values) {
    const { x, width } = spanning(boxOf(0, work.from), boxOf(0, work.last));
    const [{ result }, box] = [work, { x, y: 2, width, height: LANE - 4 }];
    const look = !result.isSet ? "blank" : blames(result) ? "bad" : "now";
    sheet.cell("range", box, { text: result.isSet ? result.text : "?", look, stroke: "now" });
    for (const [lane, { name, slot, start }] of work.blocks.entries()) {
      const last = start + 2 ** work.level - 1;
      if (!(start in values && last in values)) continue;
      const block = {
        ...spanning(boxOf(0, start), boxOf(0, last)),
        y: 2 + (lane + 1) * LANE,
        height: LANE - 4,
      };
      sheet.cell(name, block, {
        text: slot.text,
        slot,
        look: lane === 1 && blames("second") ? "bad" : "read",
      });
    }
  }

  const lines = queries.map((query, index): Entry => {
    const answer = answers.at(index);
    const look = index === work?.at ? "now" : answer.isSet ? "plain" : "blank";
    return { texts: [rangeName(query), "=", answer.isSet ? answer.text : "?"], look };
  });
  if (queries.length > 0) {
    const fullest = directMinimums(now.input).map((least, index) => [
      rangeName(queries[index] ?? []),
      "=",
      `${least}`,
    ]);
    const list = ledger(lines, { fullest, left: [0] });
    sheet.put(list, Math.max(0, (sheet.width - list.width) / 2));
  }
  sheet.mustBeLegible = true;
  sheet.tables = [
    rows.map((cells, k) => [`k=${k}`, ...cells.map(({ text }) => text || ".")]),
    ...(queries.length > 0 ? [lines.map((line) => line.texts)] : []),
  ];
  return sheet;
};
