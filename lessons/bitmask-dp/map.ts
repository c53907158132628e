import { around, type Point, Sheet, upTo } from "gaam";
import { distance, has, type Input } from "./tours.ts";

export type Road = { from: number; to: number };
export interface MapState {
  readonly mask: number;
  /** The cities of the path on show. Its last road is orange. */
  readonly route: readonly number[];
  /** The roads that were tried into the route's last city. */
  readonly tried: readonly Road[];
}

export const FARTHEST = 8;
const [UNIT, RADIUS, MARGIN] = [22, 11, 13];
const SIDE = FARTHEST * UNIT + 2 * MARGIN;

function between(from: Point, to: Point, gap: number): [Point, Point] {
  const share = gap / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  const at = (part: number) => ({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
  return [at(share), at(1 - share)];
}

export function cityMap(input: Input, { mask, route, tried }: MapState): Sheet {
  const sheet = new Sheet(SIDE, SIDE);
  const pointOf = (city: number): Point => {
    const [x = 0, y = 0] = input.cities[city] ?? [];
    return { x: MARGIN + x * UNIT, y: SIDE - MARGIN - y * UNIT };
  };
  sheet.patch({ x: 0, y: 0, width: SIDE, height: SIDE, radius: 12 }, "blank");
  for (const { from, to } of tried)
    if (from !== route.at(-2)) sheet.line([pointOf(from), pointOf(to)], "readInk", 1.5, true);
  for (const [at, city] of route.slice(1).entries()) {
    const [from, to] = between(pointOf(route[at] ?? 0), pointOf(city), RADIUS);
    sheet.arrow(from, to, at === route.length - 2 ? "now" : "ink");
  }
  for (const city of input.cities.keys()) {
    const look = city === route.at(-1) ? "now" : has(mask, city) ? "done" : "blank";
    const outline = { radius: RADIUS, stroke: "ink", dashed: look === "blank", bold: true } as const;
    sheet.cell(`city${city}`, around(pointOf(city), 2 * RADIUS), { text: `${city}`, look, ...outline });
  }
  return sheet;
}

const CELL = { width: 28, height: 24 };

export function distanceTable(input: Input, tried: readonly Road[]): Sheet {
  const cities = upTo(input.cities.length);
  const sheet = new Sheet(40 + cities.length * CELL.width, (cities.length + 1) * CELL.height);
  sheet.text(18, CELL.height / 2, "dist", "muted", { size: 14 });
  for (const from of cities) {
    const y = (from + 1) * CELL.height;
    sheet.text(40 + (from + 0.5) * CELL.width - 1, CELL.height / 2, from, "muted");
    sheet.text(28, y + CELL.height / 2 - 1, from, "muted");
    for (const to of cities) {
      const box = { x: 40 + to * CELL.width, y, width: CELL.width - 2, height: CELL.height - 2 };
      const look = tried.some((road) => road.from === from && road.to === to) ? "read" : "blank";
      sheet.cell(`dist${from},${to}`, box, { text: `${distance(input, from, to)}`, look });
    }
  }
  return sheet;
}
