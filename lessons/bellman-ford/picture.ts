import { type Edge, type EdgeLook, graph, type Look, type Picture, Sheet, stacked, verticesOf } from "gaam";
import { arrowName, currentEdge, estimateText, parentCycle, parentEdge } from "./rounds.ts";
import { roundsTable } from "./table.ts";
import { distanceIn, type Input } from "./walks.ts";

const [IN_A_LINE, PITCH, LINE] = [7, 50, 31];

/** The edges in the order of their turns, which the graph cannot show. */
function edgeOrder(list: readonly Edge[], lookOf: (edge: Edge) => Look): Sheet {
  const sheet = new Sheet(
    Math.min(list.length, IN_A_LINE) * PITCH,
    Math.ceil(list.length / IN_A_LINE) * LINE,
  );
  for (const [at, edge] of list.entries()) {
    const [name, x, y] = [arrowName(edge, list), (at % IN_A_LINE) * PITCH, Math.floor(at / IN_A_LINE) * LINE];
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
    vertex: (vertex) => ({
      look: lookOf(vertex),
      note: dist.at(vertex).isSet ? estimateText(dist.at(vertex)) : undefined,
      slot: dist.at(vertex),
      click: { label: context.text("pick", { vertex }), action: { input: { source: vertex } } },
    }),
    edge: edgeLook,
  });
  const order = edgeOrder(edges.list, (edge) => (edge === current ? currentLook : "plain"));
  return stacked([network, order, roundsTable(now, context)]);
};
