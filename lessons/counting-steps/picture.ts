import {
  type Look,
  type Now,
  type Picture,
  type PictureContext,
  plot,
  type Series,
  Sheet,
  shown,
  stacked,
  upTo,
} from "gaam";
import { type Counter, closedForms, type Input, PASS, pairsOf, passesOf } from "./counts.ts";

const [SIDE, GAP, HEADING, HALVING] = [190, 30, 26, 22];
const [HALVINGS_TOP, LEAST_HEIGHT] = [50, 170];

/** The counter of the loop that is running. */
const activeOf = (now: Now<Input>) =>
  (["halvings", "pairs", "visits"] as const).find((name) => !now.finished && now.variable(name).isSet);

/** A square for each step of each loop: a line, a triangle, and a short column. */
function squares(now: Now<Input>, { blames }: PictureContext): Sheet {
  const { n } = now.input;
  const most = closedForms(n).halvings;
  const height = Math.max(LEAST_HEIGHT, HALVINGS_TOP + HEADING + (most + 1) * HALVING);
  const [sheet, pitch] = [new Sheet(2 * SIDE + GAP, height), Math.min(24, (height - HEADING) / n)];
  const lookOf = (counter: Counter, isNew: boolean): Look =>
    !isNew ? "done" : blames(counter) ? "bad" : "now";
  const square = (id: string, left: number, row: number, column: number, look: Look) => {
    if (!(row >= 0 && row < n && column >= 0 && column < n)) return;
    const box = {
      x: left + column * pitch,
      y: HEADING + row * pitch,
      width: 0.85 * pitch,
      height: 0.85 * pitch,
    };
    const stroke = look === "blank" ? "shade" : "muted";
    sheet.cell(id, box, { text: "", look, stroke, strokeWidth: 0.75, radius: pitch / 8 });
  };
  const heading = (counter: Counter, x: number, y: number) => {
    const slot = now.variable(counter);
    const tone = blames(slot) ? "bad" : counter === activeOf(now) ? "nowInk" : slot.isSet ? "ink" : "muted";
    const text = slot.isSet ? `${counter} = ${slot.text}` : counter;
    sheet.text(x, y + 11, text, tone, { align: "left", bold: true });
  };

  heading("visits", 1, 0);
  const visits = passesOf(now, "visit");
  for (const item of upTo(n)) {
    const step = visits[item]?.step;
    square(`item${item}`, 1, 0, item, step ? lookOf("visits", step === now.step) : "blank");
  }

  heading("pairs", SIDE + GAP, 0);
  const [isRowEnd, latest] = [now.stepsOf(PASS.row).includes(now.step), now.number("i")];
  const looks = new Map(upTo(n).flatMap((i) => upTo(i).map((j): [string, Look] => [`${i} ${j}`, "blank"])));
  for (const [step, { i, j }] of pairsOf(now))
    if (step <= now.step)
      looks.set(`${i} ${j}`, lookOf("pairs", step === now.step || (isRowEnd && i === latest)));
  for (const [name, look] of looks) {
    const [i = 0, j = 0] = name.split(" ").map(Number);
    square(name, SIDE + GAP, i, j, look);
  }
  for (const i of upTo(n).filter((each) => each % Math.ceil(14 / pitch) === 0))
    sheet.text(SIDE + GAP - 4, HEADING + (i + 0.45) * pitch, i, "muted", { size: 13, align: "right" });

  heading("halvings", 1, HALVINGS_TOP);
  const halvings = passesOf(now, "halve").slice(0, Math.max(3, most));
  const sizes = [n, ...halvings.map((pass) => pass.number("size"))];
  for (const [row, size] of sizes.entries()) {
    const box = { x: 1, y: HALVINGS_TOP + HEADING - 2 + row * HALVING, width: 28, height: HALVING - 3 };
    const look = lookOf("halvings", halvings[row - 1]?.step === now.step);
    if (row === 0) sheet.text(15, box.y + box.height / 2, n, "ink", { size: 14 });
    else
      sheet.cell(
        `half${row}`,
        box,
        { text: shown(size), look, stroke: "muted", strokeWidth: 0.75, radius: 3 },
        14,
      );
    const width = (Math.min(size, n) / n) * (SIDE - 44);
    if (width > 0)
      sheet.patch({ x: 36, y: box.y + 6, width, height: 7, radius: 2 }, look === "now" ? "now" : "shade");
  }
  return sheet;
}

/** On its way to n, each loop passes the smaller sizes, so one run measures a whole curve. */
function curves(now: Now<Input>): Sheet {
  const [{ n }, halvings] = [now.input, now.number("halvings")];
  const line = (name: Counter, points: Series["points"]): Series => ({
    name,
    points: points.filter(({ x, y }) => Number.isFinite(x + y)),
    tone: name === activeOf(now) ? "nowInk" : "ink",
    marked: name === "halvings",
  });
  const measured = (name: Counter, loop: "visit" | "row") =>
    line(
      name,
      passesOf(now, loop).map((pass, at) => ({ x: at + 1, y: pass.number(name) })),
    );
  const bound = (share: number): Series => ({
    name: `n²/${share}`,
    points: now.finished ? upTo(n + 1, 1).map((x) => ({ x, y: (x * x) / share })) : [],
    tone: "muted",
    dashed: true,
  });
  // What a smaller size needs is known only once the halving has reached 1.
  const smaller = now.number("size") === 1 ? passesOf(now, "halve").map((pass) => pass.number("size")) : [];
  const halves = [n, ...smaller].map((x, done) => ({ x, y: halvings - done })).reverse();
  return plot(
    [bound(2), bound(4), measured("visits", "visit"), measured("pairs", "row"), line("halvings", halves)],
    {
      most: { x: n, y: Math.max(n, (n * n) / 2, Math.min(n * n, now.last.number("pairs") || 0)) },
      across: "n",
      height: 144,
    },
  );
}

export const picture: Picture<Input> = (now, context) => stacked([squares(now, context), curves(now)], 4);
