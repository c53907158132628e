import { array, type Cell, indexedTable, type Picture, Sheet, spanning, textWidth, upTo } from "gaam";
import { type Input, mostProbes, roundsOf } from "./window.ts";

const [TOP, RUNG, FONT] = [28, 28, 14];
const [SMALLER, NOT_SMALLER] = ["group0", "group2"] as const;

/** The array, over a ladder with a rung for what each round knows: smaller, not known, not smaller. */
export const picture: Picture<Input> = (now, { text, blames }) => {
  const { values, target } = now.input;
  const [count, rungs] = [values.length, mostProbes(values.length) + 1];
  const rounds = roundsOf(now, rungs);
  const { low, high, middle } = rounds.at(-1) ?? { low: 0, high: count, middle: Number.NaN };
  const items = values.map((value, index): Cell => {
    const slot = now.variable("values").at(index);
    const isAnswer = index === low && now.variable("found").boolean === true;
    const look = blames(slot)
      ? "bad"
      : !isAnswer && slot.justRead
        ? "read"
        : isAnswer || index === middle
          ? "now"
          : "plain";
    const fill = index < low ? SMALLER : index >= high ? NOT_SMALLER : "card";
    const click = { label: text("pick", { value }), action: { input: { target: value } } };
    return {
      text: `${value}`,
      look,
      fill,
      stroke: look === "plain" && fill === "card" ? "muted" : undefined,
      click,
    };
  });
  const end = (name: string, index: number) =>
    rounds.length > 0 && ({ name, index, tone: blames(name) ? "bad" : "ink" } as const);
  const cells = array([...items, { text: "", look: "blank", fill: "card", stroke: "shade", dashed: true }], {
    pitch: Math.max(count < 10 ? 38 : 31, ...values.map((value) => textWidth(`${value}`, 15) + 10)),
    margin: count < 3 ? 80 : 12,
    pointers: [end("low", low), { name: "middle", index: middle }, end("high", high)],
  });
  const sheet = new Sheet().put(cells, 0, TOP);
  sheet.text(sheet.width / 2, 12, `target = ${target}`, "ink", { size: 16, bold: true });
  for (const rung of upTo(rungs)) {
    const [round, isLatest, y] = [rounds[rung], rung === rounds.length - 1, sheet.height + 4 + rung * RUNG];
    const zone = (from: number, to: number) => ({
      ...spanning(cells.boxOf(from), cells.boxOf(to - 1)),
      y,
      height: RUNG - 5,
    });
    if (!round && count > 0) sheet.patch(zone(0, count), "blank");
    if (!round) continue;
    const from = Math.max(0, Math.min(round.low, count));
    const to = Math.max(from, Math.min(round.high, count));
    for (const [start, stop, sign, fill] of [
      [0, from, "<", SMALLER],
      [to, count, "≥", NOT_SMALLER],
    ] as const) {
      const label = stop - start > 1 ? `${sign} ${target}` : sign;
      if (start < stop)
        sheet.cell(sign + rung, zone(start, stop), { text: label, look: "plain", fill }, FONT);
    }
    const [tone, last] = [isLatest ? "now" : "muted", zone(count, count + 1)] as const;
    if (from < to) sheet.outline(zone(from, to), tone, isLatest ? 2 : 1);
    else sheet.line(`M${cells.boxOf(from).x - 1.5} ${y - 3}v${RUNG + 1}`, tone, 4);
    const probe = { text: `${values[round.middle]}`, look: isLatest ? "now" : "plain" } as const;
    if (round.middle in values) sheet.cell(`probe${rung}`, zone(round.middle, round.middle + 1), probe, FONT);
    const style = { size: FONT, bold: isLatest };
    sheet.text(last.x + last.width / 2, y + 12, round.high - round.low, isLatest ? "nowInk" : "muted", style);
  }
  sheet.height += rungs * RUNG + 22;
  const { x, width } = cells.boxOf(count);
  sheet.text(x + width, sheet.height - 11, "high - low ↑", "muted", { size: FONT, align: "right" });
  const standing = upTo(count).map((index) => (index < low ? "<" : index >= high ? "≥" : "?"));
  sheet.tables = [[...indexedTable({ values }), [`${target}`, ...standing]]];
  return sheet;
};
