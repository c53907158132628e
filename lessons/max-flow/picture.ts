import {
  caption,
  columnsOf,
  type Edge,
  type EdgeLook,
  flows,
  indexedTable,
  type Look,
  layered,
  type Now,
  oncePerRun,
  type Picture,
  type Slot,
  shown,
  sorted,
  stacked,
} from "gaam";
import { flowsOf, type Input, netOf, pathOf, roomOf, sinkOf, stepsAlong } from "./network.ts";

const CAPTION = 340;

/** The columns, with the sink alone in the last, and an arc each way wherever the run ever has room. */
const layoutOf = oncePerRun(({ input: { edges } }: Now<Input>) => {
  const sink = sinkOf(edges);
  const others = columnsOf(edges, 0).map((column) => sorted(column.filter((v) => v !== sink)));
  const arcs = new Map<string, Edge>();
  for (const [a, b] of edges.list) if (a !== b) arcs.set(`${a} ${b}`, [a, b, 0]).set(`${b} ${a}`, [b, a, 0]);
  return { columns: [...others.filter(({ length }) => length > 0), [sink]], arcs: [...arcs.values()] };
});

export const picture: Picture<Input> = (now, { text, blames }) => {
  const [{ edges }, { columns, arcs }] = [now.input, layoutOf(now)];
  const { room: table, parent, total } = now.variables("room", "parent", "total");
  const [room, flow, path] = [roomOf(now), flowsOf(now), pathOf(now)];
  const isOnPath = (u: number, v: number) => stepsAlong(path).some(([a, b]) => a === u && b === v);
  const isReached = (v: number) => parent.at(v).number >= 0;
  const netBefore = netOf(now, now.asOf(parent.at(0).writtenAt ?? 1));

  function vertex(v: number): { look: Look; slot: Slot } {
    const usual: Look = path.includes(v) ? "now" : isReached(v) && path.length === 0 ? "read" : "plain";
    return { look: blames(parent.at(v)) || blames(table.at(v)) ? "bad" : usual, slot: parent.at(v) };
  }

  function edgeLook(index: number): EdgeLook | undefined {
    const [u = 0, v = 0] = edges.list[index] ?? [];
    if (blames(table.at(u, v))) return "bad";
    if (now.finished) return isReached(u) && !isReached(v) ? "now" : undefined;
    return isOnPath(u, v) ? "now" : isOnPath(v, u) && netBefore(u, v) > 0 ? "traced" : undefined;
  }

  const network = flows(columns, edges.list, { vertex, flow: (index) => flow[index] ?? 0, edge: edgeLook });
  const residual = layered(columns, arcs, {
    gap: 120,
    pitch: 110,
    directed: true,
    vertex,
    edge([u, v]) {
      if (!(room(u, v) > 0)) return undefined;
      return isOnPath(u, v) ? "now" : path.length === 0 && parent.at(v).number === u ? "read" : "used";
    },
    weight: (_, index) => shown(room(arcs[index]?.[0] ?? 0, arcs[index]?.[1] ?? 0)),
  });
  network.spots = [];
  const heading = text("network", { total: shown(total.isSet ? total.number : 0) });
  const scene = stacked(
    [caption(heading, CAPTION), network, caption(text("residual"), CAPTION), residual],
    6,
  );
  return {
    ...scene,
    tables: [indexedTable({ edge: edges.list.map(([a, b]) => `${a}>${b}`), flow: flow.map(shown) })],
  };
};
