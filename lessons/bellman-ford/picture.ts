import {
  beside,
  type Edge,
  type EdgeLook,
  graph,
  type Look,
  type Now,
  oncePerRun,
  type Picture,
  Sheet,
  stacked,
  verticesOf,
} from "gaam";
import { arrowName, currentEdge, estimateText, parentCycle, parentEdge } from "./rounds.ts";
import { roundsTable } from "./table.ts";
import { distanceIn, type Input } from "./walks.ts";

const [PITCH, LINE] = [54, 31];
/** On a phone, the graph shares `ROOM` with a row of the table for each vertex. */
const [ROOM, TABLE_ROW, FLATTEST] = [280, 36, 0.66];

/** The usual layout, made lower and wider as far as a phone needs it to be, with the table under it. */
const placesOf = oncePerRun(({ input: { edges } }: Now<Input>) => {
  const bare = graph(edges.vertexCount, edges.list, {
    vertex: () => ({ look: "plain" }),
    edge: () => undefined,
  });
  const spots = bare.spots ?? [];
  const [left, top] = [Math.min(...spots.map(({ x }) => x)), Math.min(...spots.map(({ y }) => y))];
  const [height, room] = [
    Math.max(1, ...spots.map(({ y }) => y - top)),
    ROOM - edges.vertexCount * TABLE_ROW,
  ];
  const scale = Math.max(FLATTEST, Math.min(1, room / height));
  return spots.map(({ x, y }) => ({ x: (x - left) / scale, y: (y - top) * scale }));
});

/** The edges in the order of their turns, which the graph cannot show, in columns no taller than `height`. */
function edgeOrder(list: readonly Edge[], height: number, lookOf: (edge: Edge) => Look): Sheet {
  const rows = Math.floor(height / LINE);
  const sheet = new Sheet(Math.ceil(list.length / rows) * PITCH, Math.min(list.length, rows) * LINE);
  for (const [at, edge] of list.entries()) {
    const [name, x, y] = [arrowName(edge, list), Math.floor(at / rows) * PITCH, (at % rows) * LINE];
    const cell = { text: name, name, look: lookOf(edge) };
    sheet.cell(`edge${at}`, { x, y, width: PITCH - 3, height: LINE - 3 }, cell);
  }
  return sheet;
}

export const picture: Picture<Input> = (now, context) => {
  const [{ edges }, dist, current] = [now.input, now.variable("dist"), currentEdge(now)];
  const hasImproved = !!current && dist.at(current[1]).isNewerThan(now.variable("v"));
  const cycle = now.finished && now.result.length === 0 ? parentCycle(now) : [];
  const chosen = verticesOf(edges).map((vertex) => parentEdge(now, vertex));
  const currentLook = hasImproved ? "now" : "read";

  function lookOf(vertex: number): Look {
    if (context.blames(dist.at(vertex))) return "bad";
    if (cycle.some(([u]) => u === vertex) || (hasImproved && vertex === current[1])) return "now";
    if (vertex === current?.[0] || vertex === current?.[1]) return "read";
    if (!Number.isFinite(distanceIn(dist.at(vertex)))) return "blank";
    return now.result.length > 0 ? "done" : "plain";
  }

  function edgeLook(edge: Edge): EdgeLook {
    if (edge === current) return currentLook;
    return cycle.includes(edge) ? "now" : chosen.includes(edge) ? "chosen" : "plain";
  }

  const network = graph(edges.vertexCount, edges.list, {
    directed: true,
    places: placesOf(now),
    vertex: (vertex) => ({
      look: lookOf(vertex),
      note: dist.at(vertex).isSet ? estimateText(dist.at(vertex)) : undefined,
      slot: dist.at(vertex),
      click: { label: context.text("pick", { vertex }), action: { input: { source: vertex } } },
    }),
    edge: edgeLook,
  });
  const table = roundsTable(now, context);
  const order = edgeOrder(edges.list, table.height, (edge) => (edge === current ? currentLook : "plain"));
  return stacked([network, beside([table, order], 24)], 6);
};
