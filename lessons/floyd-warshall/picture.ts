import {
  type Cell,
  type Edge,
  type EdgeLook,
  graph,
  grid,
  type Look,
  type Now,
  oncePerRun,
  type Picture,
  shown,
  stacked,
  textWidth,
  verticesOf,
} from "gaam";
import { distanceIn, type Input } from "./paths.ts";
import { cellEnd, during, pathOf, roundEnd, roundOf, tableOf } from "./rounds.ts";

const FONT = 15;

/** A number that is longer still, in the middle of the run, is set smaller. */
const columnWidth = oncePerRun((now: Now<Input>) => {
  const final = tableOf(now.last)
    .items()
    .flatMap((row) => row.items().map(distanceIn));
  const numbers = [...final, ...now.input.edges.list.map((edge) => edge[2])];
  return Math.max(54, ...numbers.map((number) => textWidth(shown(number), FONT) + 16));
});

export const picture: Picture<Input> = (now, { cellOf }) => {
  const [{ edges }, table] = [now.input, tableOf(now)];
  const k = during(now, "k", now.stepsOf(roundEnd));
  const [i, j] = [now.number("i"), during(now, "j", now.stepsOf(cellEnd))];
  const isImproved = j !== undefined && table.at(i, j).justWritten;
  const halves = j === undefined || k === undefined ? [] : [pathOf(now, i, k), pathOf(now, k, j)];
  const beaten = j !== undefined && isImproved ? pathOf(now.asOf(now.step - 1), i, j) : [];

  function edgeLook([u, v, weight]: Edge): EdgeLook {
    const isLightest = edges.list.every(([a, b, other]) => a !== u || b !== v || other >= weight);
    const isOn = (path: number[]) => isLightest && path.some((each, at) => each === u && path[at + 1] === v);
    if (halves.every((half) => half.length > 0) && halves.some(isOn)) return isImproved ? "now" : "read";
    return isOn(beaten) ? "passed" : "used";
  }

  function lookOf(vertex: number): Look {
    if (vertex === k) return "now";
    if (j !== undefined && (vertex === i || vertex === j)) return "read";
    return vertex < roundOf(now) - 1 ? "done" : "plain";
  }

  function cell(row: number, at: number): Cell {
    const slot = table.at(row, at);
    const own = { ...cellOf(slot), text: slot.isSet ? shown(distanceIn(slot)) : "" };
    if (row === i && at === j) return { ...own, stroke: "now", strokeWidth: 2.5 };
    if (j !== undefined && ((row === i && at === k) || (row === k && at === j)))
      return { ...own, look: "read" };
    const isNew = k !== undefined && slot.isNewerThan(now.variable("k"));
    const fill = isNew ? "group1" : row === k || at === k ? "group2" : undefined;
    return { ...own, look: own.look === "read" ? "plain" : own.look, fill, bold: isNew };
  }

  const pointers = (name: string, index: number | undefined) =>
    index === undefined ? [] : [{ name, index }];
  const matrix = grid({
    top: 0,
    left: 0,
    rows: edges.vertexCount,
    widths: verticesOf(edges).map(() => columnWidth(now)),
    rowPointers: [...pointers("i", j === undefined ? undefined : i), ...pointers("k", k)],
    columnPointers: [...pointers("j", j), ...pointers("k", k)],
    hasSpots: true,
    cell,
  });
  const network = graph(edges.vertexCount, edges.list, {
    directed: true,
    compact: edges.vertexCount > 5,
    vertex: (vertex) => ({ look: lookOf(vertex) }),
    edge: edgeLook,
  });
  return stacked([{ ...network, spots: [], focus: undefined }, matrix]);
};
