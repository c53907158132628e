import { caption, centreOf, grown, type Picture, Sheet, spanning, stacked } from "gaam";
import { askedSoFar, evidenceOf, type Input, nameOf, pairsOf } from "./party.ts";

const [PITCH, SIDE, LEFT, TOP] = [35, 32, 42, 24];
/** The room beside a row, for what is known of its guest. */
const NOTES = 140;

const boxOf = (a: number, b: number) => ({
  x: LEFT + b * PITCH,
  y: TOP + a * PITCH,
  width: SIDE,
  height: SIDE,
});

export const picture: Picture<Input> = (now, { text, blames }) => {
  const [{ knows }, slots, candidate] = [now.input, now.variable("knows"), now.number("candidate")];
  const [n, asked, evidence, [check]] = [
    knows.length,
    askedSoFar(now),
    evidenceOf(now),
    now.calls("is_celebrity"),
  ];
  const { writtenAt: roundBegan = now.step } = now.variable(check ? "other" : "person");
  const current = asked.filter(({ step }) => step > roundBegan);
  const [seen, fresh] = [new Set(asked.map(nameOf)), new Set(current.map(nameOf))];
  const sheet = new Sheet(LEFT + n * PITCH + NOTES, TOP + n * PITCH);

  const notes = knows.map((_, person) => {
    const [answer, { x, y }, isIn] = [
      evidence[person],
      centreOf(boxOf(person, person)),
      person === candidate && !evidence[person],
    ];
    const look = blames(slots.at(person)) ? "bad" : isIn ? "now" : answer ? "blank" : "plain";
    const outline =
      look === "blank" ? ({ stroke: "shade", dashed: true } as const) : ({ stroke: "ink" } as const);
    const guest = { text: `${person}`, name: `${person}`, radius: SIDE / 2, ...outline };
    sheet.cell(`guest${person}`, { ...boxOf(person, 0), x: 1 }, { ...guest, look }, 17);
    sheet.text(x, TOP / 2 - 2, person, isIn ? "nowInk" : "muted", { size: 16 });
    sheet.dot({ x, y }, 2, "shade");
    const key = answer
      ? answer.a === person
        ? "noteKnows"
        : "noteUnknown"
      : now.finished
        ? "noteStar"
        : "noteCandidate";
    const note = answer || isIn ? text(key, answer && { a: answer.a, b: answer.b }) : "";
    const tone = isIn ? "nowInk" : answer?.step === current.at(-1)?.step ? "readInk" : "muted";
    sheet.words(sheet.width - NOTES / 2, y, note, tone, { size: 16, bold: isIn });
    return note;
  });
  for (const { a, b } of pairsOf(knows)) {
    const [name, value = 0] = [nameOf({ a, b }), knows[a]?.[b]];
    const look = blames(slots.at(a, b))
      ? "bad"
      : fresh.has(name)
        ? "read"
        : seen.has(name)
          ? "done"
          : "blank";
    const toggled = knows.map((row, at) => (at === a ? row.with(b, 1 - value) : row));
    const click = { label: text("toggle", { a, b }), action: { input: { knows: toggled } } };
    const trim = { bold: look !== "blank", stroke: look === "done" ? "muted" : undefined } as const;
    sheet.cell(name, boxOf(a, b), { text: `${value}`, look, name, click, ...trim }, 16);
    if (look === "read") sheet.focus = boxOf(a, b);
  }
  // The row that must be all 0 and the column that must be all 1.
  const star = check?.argument("candidate").number ?? -1;
  const bands = {
    row: spanning(boxOf(star, 0), boxOf(star, n - 1)),
    column: spanning(boxOf(0, star), boxOf(n - 1, star)),
  };
  for (const [id, band] of knows[star] ? Object.entries(bands) : [])
    sheet.outline({ id, ...grown(band, 1.5) }, "now", 2);
  const shown = (a: number, b: number, value: number) =>
    a === b ? "·" : seen.has(nameOf({ a, b })) ? `[${value}]` : `${value} `;
  sheet.tables = [
    knows.map((row, a) => [`${a} |`, ...row.map((value, b) => shown(a, b, value)), notes[a] ?? ""]),
  ];
  return stacked(
    [sheet, caption(text("legend", { count: asked.length }), Math.max(400, sheet.width), 16)],
    2,
  );
};
