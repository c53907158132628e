import {
  type Bar,
  bars,
  type Now,
  type Picture,
  type PictureContext,
  Sheet,
  stacked,
  sum,
  type Tone,
  textWidth,
} from "gaam";
import { type Input, trialOf } from "./trials.ts";

const [WIDTH, MARGIN, BAND, THICK] = [380, 14, 30, 22];

/** Every limit from −1 to the total, with what is known of it. */
function lineOfAnswers(now: Now<Input>, { text, blames }: PictureContext): Sheet {
  const [sheet, total] = [new Sheet(WIDTH, 122), sum(now.input.values)];
  const unit = (WIDTH - 2 * MARGIN) / (total + 2);
  const xOf = (limit: number) => MARGIN + (Math.max(-1, Math.min(total, limit)) + 1.5) * unit;
  const band = (from: number, to: number, fill: Tone) =>
    sheet.patch(
      { x: xOf(from) - unit / 2, y: BAND, width: xOf(to) - xOf(from) + unit, height: THICK, radius: 0 },
      fill,
    );
  function mark(name: string, y: number, tone: Tone) {
    const slot = now.variable(name);
    if (!Number.isFinite(slot.number)) return;
    const [x, label, ink] = [xOf(slot.number), `${name} = ${slot.text}`, blames(slot) ? "bad" : tone];
    const half = textWidth(label, 15) / 2;
    // The two ends' labels lean away from each other's lines.
    const lean = { low: -half - 3, high: half }[name] ?? 0;
    sheet.line(`M${x} ${BAND + THICK / 2}V${y < BAND ? y + 9 : y - 9}`, ink, 2);
    sheet.text(Math.max(half, Math.min(WIDTH - half, x + lean)), y, label, ink, {
      id: name,
      bold: true,
      stroke: "card",
    });
  }

  const { low, high, middle } = now.variables("low", "high", "middle");
  band(-1, total, "blank");
  if (Number.isFinite(low.number)) band(-1, low.number, "shade");
  if (Number.isFinite(high.number)) band(high.number, total, "group2");
  for (let limit = 0; unit >= 5 && limit <= total; limit++)
    sheet.line(`M${xOf(limit) - unit / 2} ${BAND}v${THICK}`, "card");
  for (const call of now.calls("fits").slice(0, 20)) {
    const { limit } = call.values("limit");
    if (Number.isFinite(limit)) sheet.dot({ x: xOf(limit), y: BAND + THICK / 2 }, 3, "ink");
  }
  mark("low", 68, low.justWritten ? "nowInk" : "ink");
  mark("high", 87, high.justWritten || now.finished ? "nowInk" : "ink");
  if (middle.isNewerThan(low) && middle.isNewerThan(high)) mark("middle", 10, "nowInk");
  for (const [x, key, fill] of [
    [70, "failing", "shade"],
    [220, "fitting", "group2"],
  ] as const) {
    sheet.patch({ x, y: 104, width: 14, height: 14, radius: 3 }, fill);
    sheet.words(x + 48, 111, text(key), "muted", { size: 14 });
  }
  sheet.tables = [
    [
      ["low", low.isSet ? low.text : "."],
      ["high", high.isSet ? high.text : "."],
    ],
  ];
  return sheet.raiseText();
}

/** The trial to draw. At the end it is the one that gave the answer, if any did. */
function shownTrial(now: Now<Input>) {
  const [{ values }, calls] = [now.input, now.calls("fits")];
  const winner = calls.findLast(({ result }) => result.boolean);
  const whole = { from: 0, to: values.length, load: sum(values), number: 1 };
  if (now.finished)
    return winner ? trialOf(now, winner) : { parts: [whole], heavy: undefined, limit: whole.load };
  const isFresh = now.variable("middle").isNewerThan(calls.at(-1)?.calledAt);
  return isFresh ? { parts: [], heavy: undefined, limit: now.number("middle") } : trialOf(now);
}

export const picture: Picture<Input> = (now, context) => {
  const [{ values, k }, { parts, heavy, limit }] = [now.input, shownTrial(now)];
  const items = values.map((value, index): Bar => {
    const cell = context.cellOf(now.variable("values").at(index));
    const isCurrent = index === heavy || index === now.frame("fits")?.variable("i").number;
    return { ...cell, value, look: isCurrent && cell.look !== "bad" ? "now" : cell.look };
  });
  const zones = parts.map(
    ({ from, to, load }, at) =>
      ({ from, to, text: `(${load})`, fill: at % 2 ? "group1" : "group0" }) as const,
  );
  const heading = new Sheet(WIDTH, 22);
  if (Number.isFinite(limit)) heading.text(70, 11, `limit = ${limit}`, "nowInk", { bold: true });
  if (parts.length > 0) heading.text(215, 11, `parts = ${parts.length}`, "ink", { bold: parts.length > k });
  heading.text(325, 11, `k = ${k}`);
  const chart = bars(items, { scale: values, tallest: 90, pitch: values.length > 9 ? 36 : 42, zones });
  return stacked([heading, chart, lineOfAnswers(now, context)], 8);
};
