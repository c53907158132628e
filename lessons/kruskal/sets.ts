import { arrow, cellMarks, type Look, type Mark, type Point, type Scene, type Slot, type Tone } from "gaam";
import { climb } from "./rounds.ts";

const PITCH = 42;
const NODE = 30;
const LEVEL = 46;
const LEFT = 66;

export interface NodeStyle {
  readonly look: Look;
  readonly fill: Tone | undefined;
}

/** Leaves take a column each, and a parent stands over the middle of its children. */
function placesOf(above: readonly (number | undefined)[], levels: number): Point[] {
  const places: Point[] = [];
  let columns = 0;
  const under = (parent: number | undefined) =>
    [...above.keys()].filter((vertex) => above[vertex] === parent);
  const place = (vertex: number, depth: number): number => {
    const children = under(vertex).map((child) => place(child, depth + 1));
    const x = children.length > 0 ? (Math.min(...children) + Math.max(...children)) / 2 : columns++;
    places[vertex] = { x, y: depth };
    return x;
  };
  for (const root of under(undefined)) place(root, 0);
  // A listing that ignores sizes makes deeper trees, which must fit all the same.
  const level = LEVEL * Math.min(1, levels / Math.max(1, ...places.map(({ y }) => y)));
  const pitch = Math.min(1.5 * PITCH, (above.length * PITCH) / columns);
  const left = LEFT + (above.length * PITCH - (columns - 1) * pitch) / 2;
  return places.map(({ x, y }) => ({ x: left + x * pitch, y: NODE / 2 + 2 + y * level }));
}

/** The disjoint sets as trees, each vertex pointing at its parent. Its spots are the vertices. */
export function setsOf(count: number, parent: Slot, styleOf: (vertex: number) => NodeStyle): Scene {
  const above = Array.from({ length: count }, (_, vertex) => {
    const way = climb(parent, vertex);
    const top = way.at(-1) as number;
    return parent.at(top).number === top && way.every((each) => each < count) ? way[1] : undefined;
  });
  const levels = Math.min(3, Math.floor(Math.log2(count)));
  const places = placesOf(above, levels);
  const boxes = places.map(({ x, y }) => ({ x: x - NODE / 2, y: y - NODE / 2, width: NODE, height: NODE }));
  const arrows = places.flatMap(({ x, y }, vertex): Mark[] => {
    const to = places[above[vertex] ?? -1];
    if (!to) return [];
    const end = { x: to.x + Math.max(-12, Math.min(12, (x - to.x) / 4)), y: to.y + NODE / 2 + 1 };
    return arrow({ x, y: y - NODE / 2 }, end, styleOf(vertex).look === "now" ? "now" : "muted");
  });
  const nodes = boxes.flatMap((box, vertex): Mark[] => {
    const { look, fill = "cell" } = styleOf(vertex);
    const [cell, label] = cellMarks(`set${vertex}`, box, `${vertex}`, look, 16) as [Mark, Mark];
    return [look === "plain" ? ({ ...cell, fill, stroke: "muted" } as Mark) : cell, label];
  });
  const name: Mark = {
    shape: "text",
    x: 0,
    y: NODE / 2 + 2,
    text: "parent",
    size: 15,
    align: "left",
    fill: "muted",
  };
  return {
    width: LEFT + count * PITCH,
    height: NODE + 4 + levels * LEVEL,
    marks: [name, ...arrows, ...nodes],
    spots: boxes.map((box, vertex) => ({ name: `${vertex}`, ...box })),
  };
}
