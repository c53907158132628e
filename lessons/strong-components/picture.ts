import {
  array,
  beside,
  type Cell,
  caption,
  type Edge,
  type EdgeLook,
  graph,
  indexedTable,
  type Look,
  type Picture,
  Sheet,
  stacked,
  type Tone,
  upTo,
} from "gaam";
import { type Input, stackOf } from "./search.ts";

const CAPTION = 240;
const COLUMN = { width: 96, top: 28, left: 18, bow: 36 };
const NODE = { width: 40, height: 30 };
const BLANK: Cell = { text: "", look: "blank" };
const UNMARKED = { indexes: false, spot: () => undefined };
const fillOf = (label: number) =>
  Number.isInteger(label) && label >= 0 ? (`group${label % 6}` as Tone) : undefined;
const labelCell = (label: number): Cell =>
  label >= 0 ? { text: `#${label}`, look: "plain", fill: fillOf(label) } : BLANK;

/** The labels at the two ends of an edge. */
type Link = readonly [number, number];

/** The components in a column, with an arrow for each link that leads down it. */
function condensed(heading: string, cells: readonly Cell[], links: readonly Link[]): Sheet {
  const pitch = cells.length > 5 ? 48 : 64;
  const sheet = new Sheet(COLUMN.width, COLUMN.top + Math.max(0, cells.length - 1) * pitch + NODE.height + 2);
  const topOf = (label: number) => COLUMN.top + label * pitch;
  const [middle, right] = [COLUMN.left + NODE.width / 2, COLUMN.left + NODE.width];
  sheet.words(COLUMN.width / 2, 11, heading);
  for (const [label, cell] of cells.entries())
    sheet.cell(`group${label}`, { x: COLUMN.left, y: topOf(label), ...NODE }, cell);
  for (const [from, to] of links) {
    if (!(from >= 0 && from < to && to < cells.length)) continue;
    const [start, end] = [topOf(from) + NODE.height, topOf(to)];
    // Longer arrows bow further, so that they nest.
    const bow = COLUMN.bow * (1 - 0.6 ** (to - from));
    if (to === from + 1) sheet.arrow({ x: middle, y: start }, { x: middle, y: end }, "muted");
    else
      sheet.arrow(
        { x: right, y: start - 8 },
        { x: right, y: end + 8 },
        "muted",
        (2 * bow) / (end - start + 16),
      );
  }
  return sheet;
}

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
  function finishedCell(at: number): Cell {
    const slot = finished.at(at);
    const look = lookOf(slot.number);
    return slot.isSet ? { text: slot.text, slot, look: look === "blank" ? "plain" : look } : BLANK;
  }
  const rowOf = (name: string, cellAt: (at: number) => Cell) =>
    array(upTo(vertexCount).map(cellAt), { name, indent: 84, ...UNMARKED });
  const count = new Set(now.last.numbers("component")).size;
  const links = list.map(([a, b]): Link => [labelOf(a), labelOf(b)]);
  const scene = stacked(
    [
      beside(
        [
          stacked([caption(text(isTurned ? "turned" : "given"), CAPTION), network], 4),
          condensed(
            text("condensed"),
            upTo(count).map((label) => labelCell(labels.includes(label) ? label : -1)),
            links,
          ),
        ],
        0,
      ),
      rowOf("finished", finishedCell),
      rowOf("label", (at) => labelCell(labelOf(order[at] ?? -1))),
    ],
    4,
  );
  const tables = [indexedTable({ component: component.texts() }), [["finished", ...finished.texts()]]];
  return { ...scene, mustBeLegible: false, tables };
};
