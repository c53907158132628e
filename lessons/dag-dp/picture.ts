import {
  array,
  type Edge,
  type EdgeLook,
  type Look,
  layered,
  type Picture,
  row,
  type Slot,
  stacked,
  verticesOf,
} from "gaam";
import { chainsOf, columnsFor, type Input, isOnCycle } from "./chains.ts";
import { edgeInHand, edgesBegun, takenSoFar } from "./state.ts";

export const picture: Picture<Input> = (now, { cellOf, blames }) => {
  const [{ input }, tasks, taken] = [now, verticesOf(now.input.edges), takenSoFar(now)];
  const { start, waits } = now.variables("start", "waits");
  const [current, inHand, begun] = [
    now.finished ? Number.NaN : now.number("u"),
    edgeInHand(now),
    edgesBegun(now),
  ];
  const queue = now.numbers("queue");
  const isStuck = now.finished && taken.length < tasks.length;
  const longest = now.finished && !isStuck ? (chainsOf(input)[0]?.steps ?? []) : [];

  function lookOf(task: number): Look {
    if (blames(start.at(task)) || blames(waits.at(task))) return "bad";
    if (task === current) return "now";
    if (task === inHand?.[1]) return "read";
    return taken.includes(task) ? "done" : queue.includes(task) ? "plain" : "blank";
  }

  function edgeLook(edge: Edge): EdgeLook {
    if (edge === inHand || (isStuck && isOnCycle(input, edge))) return "now";
    if (longest.includes(edge)) return "chosen";
    return (edge[0] === current ? begun.includes(edge) : taken.includes(edge[0])) ? "passed" : "used";
  }

  const network = layered(columnsFor(input), input.edges.list, {
    gap: 112,
    directed: true,
    edge: edgeLook,
    vertex: (task) => ({
      look: lookOf(task),
      ...(start.at(task).isSet && { note: start.at(task).text, slot: start.at(task) }),
    }),
  });
  const shape = { pitch: 42, indent: 56, spot: () => undefined };
  const cellsOf = (list: Slot, usual: (task: number) => Look) =>
    tasks.map((task) => cellOf(list.at(task), task === inHand?.[1] ? "read" : usual(task)));
  const counts = cellsOf(waits, (task) => (waits.at(task).number > 0 ? "plain" : "blank"));
  const days = cellsOf(start, (task) => (taken.includes(task) ? "done" : "blank"));
  const inLine = queue.map(
    (task) => ({ text: `${task}`, look: "plain", stroke: "ink", radius: 15 }) as const,
  );
  return stacked(
    [
      network,
      array(days, { ...shape, name: "start" }),
      array(counts, { ...shape, name: "waits", indexes: false }),
      row(inLine, { name: "queue", capacity: tasks.length, characters: 3 }),
    ],
    6,
  );
};
