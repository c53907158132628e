import {
  beside,
  type Entry,
  ledger,
  type Picture,
  type Point,
  plane,
  Sheet,
  shown,
  stacked,
  type Tone,
} from "gaam";
import { cornersOf, coverOf, cross, ORIGIN, sidesOf } from "./geometry.ts";
import { type Input, nameOf, sideOf, termAdded, termFound } from "./passes.ts";

const LEGEND_WIDTH = 340;
const TONES: Record<number, Tone> = { 0: "card", 1: "group0", [-1]: "group3", 2: "group1", [-2]: "group2" };
const toneOf = (count: number) => TONES[count] ?? "group5";

/** A place between a corner's two sides, so that a label opposite it is clear of both. */
function withinAngle(before: Point, { x, y }: Point, after: Point): Point {
  const [from = 0, to = 0] = [before, after].map((end) => Math.atan2(end.y - y, end.x - x));
  const angle = (from + to) / 2 + (Math.abs(from - to) > Math.PI ? Math.PI : 0);
  return { x: x + Math.cos(angle), y: y + Math.sin(angle) };
}

/** Which colour stands for which count. */
function legend(counts: readonly number[], title: string): Sheet {
  const sheet = new Sheet(LEGEND_WIDTH, 26);
  const listed = [...new Set([1, -1, ...counts])].filter((count) => count !== 0).slice(0, 5);
  sheet.words(56, 13, title, "muted", { size: 14 });
  for (const [at, count] of listed.entries()) {
    const text = count > 0 ? `+${count}` : `−${-count}`;
    const box = { x: 120 + 44 * at, y: 1, width: 38, height: 24 };
    sheet.cell(`count${count}`, box, { text, look: "plain", fill: toneOf(count) });
  }
  return sheet;
}

export const picture: Picture<Input> = (now, { culprits, text }) => {
  const corners = cornersOf(now.input.points);
  const sides = sidesOf(corners);
  const [found, added] = [now.stepsSoFar(termFound), now.stepsSoFar(termAdded)];
  const isOpen = found.length > added.length || added.at(-1) === now.step;
  const current = isOpen ? found.length - 1 : now.frame("cross") ? found.length : -1;

  // Each triangle is coloured by what the listing really did to the total, so that a slip shows.
  const totals = added.slice(0, sides.length).map((step) => now.asOf(step).number("total"));
  const signs = totals.map((total, at) => Math.sign(total - (totals[at - 1] ?? 0)));
  const cover = coverOf(sides, signs);

  const [side, tone] = [sides[current], culprits.length > 0 ? "bad" : "now"] as const;
  const all = [ORIGIN, ...corners];
  const drawing = plane({
    bounds: all.flatMap(({ x, y }) => [-1, 1].map((by) => ({ x: x + by, y: y + by }))),
    hasGrid: true,
    areas: cover.map((piece) => ({ corners: piece.corners, tone: toneOf(piece.count) })),
    lines: [
      ...sides.map((through, at) => ({ through, tone: at === current ? tone : ("ink" as const), width: 2 })),
      ...(side ? [{ through: [side[0], ORIGIN, side[1]], tone, dashed: true, width: 2 }] : []),
    ],
    arrows: side ? [{ from: side[0], to: side[1], tone }] : [],
    points: [
      ...(corners.some(({ x, y }) => x === 0 && y === 0)
        ? []
        : [{ ...ORIGIN, label: "O", labelAwayFrom: { x: 1, y: 1 }, look: "done" as const }]),
      ...corners.map((corner, at) => ({
        ...corner,
        label: nameOf(at),
        labelAwayFrom: withinAngle(corners.at(at - 1) ?? corner, corner, sides[at]?.[1] ?? corner),
        look: side?.includes(corner) ? ("read" as const) : ("plain" as const),
        slot: now.variable("points").at(at),
      })),
    ],
  });

  const terms = found.map((step) => now.asOf(step).number("term"));
  const rows = sides.map((_, at): Entry => {
    const [{ from, to }, term] = [sideOf(now.input, at), terms[at]];
    const look = at === current ? "now" : term === undefined ? "blank" : "plain";
    return { texts: [`${from}→${to}`, term === undefined ? "?" : shown(term)], look };
  });
  const total: Entry = { texts: ["total", shown(now.number("total"))], look: "plain" };
  const list = ledger([...rows, total], { fullest: [["total", "-0000"]], hasTotal: true });

  // The products are shown only if the listing's term is what they give.
  const working = new Sheet(LEGEND_WIDTH, 24);
  if (side && terms[current] === cross(...side)) {
    const line = `${sideOf(now.input, current).working} = ${shown(cross(...side))}`;
    working.text(LEGEND_WIDTH / 2, 12, line, "nowInk", { size: 17 });
  }
  const counts = cover.map(({ count }) => count);
  return stacked([beside([drawing, list], 0), working, legend(counts, text("legend"))], 4);
};
