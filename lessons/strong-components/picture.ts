import {
  type Arc,
  array,
  type Cell,
  caption,
  type Edge,
  type EdgeLook,
  graph,
  indexedTable,
  type Look,
  type Picture,
  stacked,
  type Tone,
  upTo,
  withArcs,
} from "gaam";
import { type Input, stackOf } from "./search.ts";

const CAPTION = 340;
const BLANK: Cell = { text: "", look: "blank" };
const UNMARKED = { indexes: false, spot: () => undefined };
const fillOf = (label: number) =>
  Number.isInteger(label) && label >= 0 ? (`group${label % 6}` as Tone) : undefined;

export const picture: Picture<Input> = (now, { text, blames }) => {
  const [{ vertexCount, list }, { finished, component }] = [
    now.input.edges,
    now.variables("finished", "component"),
  ];
  const isSecond = now.variable("count").isSet;
  const isTurned = isSecond && !now.finished;
  const [stack, order, labels] = [
    stackOf(now, isSecond ? "collect" : "explore"),
    finished.numbers(),
    component.numbers(),
  ];
  const labelOf = (v: number) => labels[v] ?? -1;

  function lookOf(v: number): Look {
    if (blames(component.at(v))) return "bad";
    if (v === stack.at(-1)) return "now";
    if (isSecond) return labelOf(v) >= 0 ? "plain" : "blank";
    return stack.includes(v) ? "plain" : order.includes(v) ? "done" : "blank";
  }

  function edgeLook([a, b]: Edge): EdgeLook {
    const [from, to] = isTurned ? [b, a] : [a, b];
    if (stack.some((v, at) => v === from && stack[at + 1] === to)) return "now";
    if (labelOf(a) < 0 || labelOf(b) < 0) return "plain";
    return labelOf(a) === labelOf(b) ? "used" : "passed";
  }

  const network = graph(vertexCount, list, {
    directed: true,
    compact: true,
    isReversed: () => isTurned,
    vertex: (v) => ({
      look: lookOf(v),
      fill: fillOf(labelOf(v)),
      ring: stack.includes(v) ? "now" : undefined,
      slot: component.at(v),
    }),
    edge: edgeLook,
    weight: () => undefined,
  });
  const labelCell = (label: number): Cell =>
    label >= 0 && labels.includes(label) ? { text: `#${label}`, look: "plain", fill: fillOf(label) } : BLANK;
  function finishedCell(at: number): Cell {
    const slot = finished.at(at);
    const look = lookOf(slot.number);
    return slot.isSet ? { text: slot.text, slot, look: look === "blank" ? "plain" : look } : BLANK;
  }
  const rowOf = (name: string, cellAt: (at: number) => Cell) =>
    array(upTo(vertexCount).map(cellAt), { name, indent: 92, ...UNMARKED });
  const groups = upTo(Math.max(1, new Set(now.last.numbers("component")).size)).map(labelCell);
  const arcs = list
    .map(([a, b]): Arc => ({ from: labelOf(a), to: labelOf(b), isArrow: true, tone: "muted" }))
    .filter(({ from, to }) => from !== to);
  const pitch = groups.length > 6 ? 44 : 60;
  const scene = stacked(
    [
      caption(text(isTurned ? "turned" : "given"), CAPTION),
      network,
      rowOf("finished", finishedCell),
      rowOf("component", (at) => labelCell(labelOf(order[at] ?? -1))),
      withArcs(array(groups, { pitch, ...UNMARKED }), arcs, 44),
      caption(text("condensed"), CAPTION),
    ],
    4,
  );
  const tables = [indexedTable({ component: component.texts() }), [["finished", ...finished.texts()]]];
  return { ...scene, mustBeLegible: false, tables };
};
