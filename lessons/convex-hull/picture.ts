import { type Cell, type Look, type Picture, type Point, plane, row, Sheet, sum } from "gaam";
import { isAt, pointOf } from "./geometry.ts";
import {
  type Input,
  isUpper,
  nameOf,
  namesOf,
  pointsIn,
  poppedAt,
  pushesSoFar,
  sortedInput,
} from "./sweep.ts";

type Line = NonNullable<Parameters<typeof plane>[0]["lines"]>[number];

export const picture: Picture<Input> = (now, { culprits }) => {
  const all = sortedInput(now);
  // A reader's edit may put anything in a list, and only the input's points can be drawn.
  const known = (points: readonly Point[]) =>
    points.slice(0, 2 * all.length).flatMap((point) => all.filter((each) => isAt(each, point)));
  const [sweep, order] = [now.frame("half_hull"), known(pointsIn(now.variable("order")))];
  const [chain, hull] = [known(pointsIn(now.variable("chain"))), known(pointsIn(now.result))];
  const [point] = sweep && !sweep.result.isSet ? known([pointOf(now.numbers("point"))]) : [];
  const [popped] = known([poppedAt(now) ?? pointOf([])]);
  const seen = sweep ? order.slice(0, pushesSoFar(now).length) : [];
  const halves = now
    .calls("half_hull")
    .slice(0, 2)
    .flatMap(({ returnedAt }) =>
      returnedAt ? [known(pointsIn(now.asOf(returnedAt).variable("chain")))] : [],
    );

  const [top, tone] = [chain.at(-1), culprits.length > 0 ? "bad" : "readInk"] as const;
  const lines: Line[] = now.finished
    ? [{ through: [...hull, ...hull.slice(0, 1)], tone: "ink" }]
    : [...halves.map((through): Line => ({ through, tone: "ink" })), { through: chain, tone, width: 3 }];
  if (top && point && popped)
    lines.push({ through: [top, popped, point], tone: "muted", dashed: true, width: 1.5 });
  if (top && point && top !== point) lines.push({ through: [top, point], tone: "now", dashed: true });

  const lookOf = (each: Point): Look => {
    if (now.finished) return hull.includes(each) ? "read" : "done";
    if (each === point) return "now";
    return chain.includes(each) ? "read" : seen.includes(each) ? "done" : "plain";
  };
  const middle = { x: sum(all.map(({ x }) => x)) / all.length, y: sum(all.map(({ y }) => y)) / all.length };
  const drawing = plane({
    bounds: (all.length > 0 ? all : [{ x: 0, y: 0 }]).flatMap(({ x, y }) =>
      [-1, 1].map((by) => ({ x: x + by, y: y + by })),
    ),
    hasGrid: true,
    areas: hull.length > 2 ? [{ corners: hull, tone: "group0" }] : [],
    lines: lines.filter(({ through }) => through.length > 1),
    points: all.map((each) => ({
      ...each,
      label: nameOf(now, each),
      labelAwayFrom: middle,
      look: lookOf(each),
      slot: now.variable("points").at(now.input.points.findIndex((given) => isAt(each, pointOf(given)))),
    })),
  });

  const sheet = new Sheet().put(drawing);
  const [capacity, characters] = [Math.max(1, all.length), all.length > 9 ? 1 : 2];
  const lists: Record<string, Point[]> = now.finished ? { order, hull } : { order, chain };
  for (const [name, list] of Object.entries(lists)) {
    const cells = list.map(
      (each, at): Cell => ({ text: nameOf(now, each), look: lookOf(each), slot: now.variable(name).at(at) }),
    );
    sheet.put(row(cells, { name: name.padEnd(5), capacity, characters }), 4, sheet.height + 6);
  }
  const half = isUpper(now) ? "upper" : "lower";
  sheet.tables = [
    ...(drawing.tables ?? []),
    [[now.finished ? "hull" : half, namesOf(now, now.finished ? hull : chain)]],
  ];
  return sheet;
};
