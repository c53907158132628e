import {
  type ArrayItem,
  array,
  type Box,
  cellMarks,
  compose,
  type Frame,
  type Look,
  type Mark,
  type Now,
  type PictureContext,
  type Scene,
  type Span,
  textWidth,
} from "gaam";
import {
  frameOf,
  type Input,
  type Node,
  nameOf,
  nodeOf,
  nodesOf,
  sizeOf,
  stopsOf,
  wanted,
} from "./ranges.ts";

const HEIGHT = 35;
const LEVEL = 48;
const TOP = 4;

const depthOf = (node: number) => 31 - Math.clz32(node);
const numberOf = (frame: Frame) => nodeOf(frame).node;

/** The nodes of the calls on the stack, innermost first. */
function openNodes(frame: Frame | undefined): number[] {
  const nodes: number[] = [];
  for (let call = frame; call && call.name === frame?.name; call = call.caller) nodes.push(numberOf(call));
  return nodes;
}

/** The query's bracket, with the sums taken so far if there is room for them. */
function querySpan(now: Now<Input>, taken: readonly Frame[], room: number): Span {
  const name = nameOf(wanted(now.input));
  const terms = taken.map(({ result }, at) =>
    at > 0 && result.number < 0 ? `(${result.text})` : result.text,
  );
  const total = now.finished ? ` = ${now.result.text}` : "";
  const full =
    terms.length > 1 || (terms.length > 0 && !total) ? `${name}: ${terms.join(" + ")}${total}` : "";
  const label = full && textWidth(full, 14) <= room ? full : name + total;
  return {
    from: now.input.left,
    to: now.input.right,
    label,
    tone: now.calls("query").length > 0 ? "ink" : "muted",
  };
}

export function picture(now: Now<Input>, { text, culprits }: PictureContext): Scene {
  const { input } = now;
  const { values, index, value } = input;
  const [tree, nodes, open] = [now.variable("tree"), nodesOf(input), openNodes(frameOf(now))];
  const { taken, skipped } = stopsOf(now);
  const [takenNodes, skippedNodes] = [taken.map(numberOf), skipped.map(numberOf)];
  const updates = now.calls("update");
  const isUpdating = now.frame("update") !== undefined;
  const isChanged =
    updates.some(({ returnedAt }) => returnedAt !== undefined) ||
    (isUpdating && tree.at(open[0] ?? 0).justWritten);

  const items = values.map((old, cell): ArrayItem => {
    const isRead = now.variable("values").at(cell).justRead;
    return {
      text: `${cell === index && isChanged ? value : old}`,
      look: cell === index && isUpdating ? "now" : isRead ? "read" : "plain",
      click: { label: text("pick", { index: cell }), action: { input: { index: cell } } },
    };
  });
  const change: Span = {
    from: index,
    to: index + 1,
    label: `${values[index]} → ${value}`,
    tone: isUpdating ? "nowInk" : "muted",
  };
  const characters = 4;
  const room = array(items, { characters }).width;
  const cells = array(items, { characters, spans: [change, querySpan(now, taken, room)] });
  const floor = TOP + (1 + Math.max(...nodes.map(({ node }) => depthOf(node)))) * LEVEL;

  function boxOf({ node, lo, hi }: Node): Box {
    const { x = 0 } = cells.spots?.[lo] ?? {};
    const { x: end = 0, width = 0 } = cells.spots?.[hi - 1] ?? {};
    return { x: x + 2, y: TOP + depthOf(node) * LEVEL, width: end + width - x - 4, height: HEIGHT };
  }

  /** A node that is taken stands for all the cells under it. */
  function column(range: Node): Mark {
    const { x, y, width } = boxOf(range);
    return {
      shape: "rect",
      x: x - 2.5,
      y: y - 3,
      width: width + 5,
      height: floor - y + 55,
      radius: 8,
      fill: "group0",
    };
  }

  function stems(range: Node): Mark[] {
    const { x, y, width } = boxOf(range);
    const [middle, isOpen] = [x + width / 2, open.includes(range.node)];
    const up: Mark = {
      shape: "path",
      path: `M${middle} ${y}v${HEIGHT - LEVEL}`,
      stroke: isOpen ? "now" : "muted",
      strokeWidth: isOpen ? 3 : 1.25,
    };
    const down: Mark = {
      shape: "path",
      path: `M${middle} ${y + HEIGHT}V${floor}`,
      stroke: "muted",
      dashed: true,
    };
    return [...(range.node > 1 ? [up] : []), ...(sizeOf(range) === 1 ? [down] : [])];
  }

  function lookOf(node: number): Look {
    const slot = tree.at(node);
    if (culprits.some((culprit) => culprit.is(slot))) return "bad";
    if (!isSet(node)) return "blank";
    if (slot.justWritten) return "now";
    if (slot.justRead) return "read";
    return skippedNodes.includes(node) ? "blank" : "plain";
  }

  const firstBuild = now.calls("build")[0]?.calledAt ?? now.step;
  const isSet = (node: number) => (tree.at(node).writtenAt ?? 0) > firstBuild;
  const textOf = (node: number) => (isSet(node) ? tree.at(node).text : "");

  function marksOf(range: Node): Mark[] {
    const { node } = range;
    const [box, look] = [boxOf(range), lookOf(node)];
    const ink = look === "now" ? "onNow" : look === "bad" ? "card" : "muted";
    const corner = { shape: "text", y: box.y + 8, size: 10, fill: ink } as const;
    const outline = open.includes(node)
      ? ({ stroke: "now", strokeWidth: node === open[0] ? 3 : 1.5 } as const)
      : takenNodes.includes(node)
        ? ({ stroke: "ink", strokeWidth: 2.5 } as const)
        : ({ stroke: "shade", dashed: look === "blank" } as const);
    const [fill, label] = cellMarks(`node${node}`, box, textOf(node), look, 16) as [
      Mark,
      Extract<Mark, { shape: "text" }>,
    ];
    return [
      { ...fill, ...outline },
      { ...label, y: label.y + 3 },
      { ...corner, x: box.x + 4, text: `${node}`, align: "left" },
      ...(skippedNodes.includes(node)
        ? [{ ...corner, x: box.x + box.width - 8, text: "×", size: 16, bold: true }]
        : []),
    ];
  }

  const active = nodes.find(({ node }) => node === (open[0] ?? 1));
  const above: Scene = {
    width: cells.width,
    height: floor,
    marks: [
      ...nodes.filter(({ node }) => takenNodes.includes(node)).map(column),
      ...nodes.flatMap(stems),
      ...nodes.flatMap(marksOf),
    ],
    spots: nodes.map((range) => ({ name: nameOf(range), ...boxOf(range) })),
    focus: active && boxOf(active),
    tables: [
      [
        ["node", "range", "tree"],
        ...[...nodes]
          .sort((a, b) => a.node - b.node)
          .map((range) => [
            `${range.node}`,
            nameOf(range),
            textOf(range.node),
            takenNodes.includes(range.node) ? "+" : "",
          ]),
      ],
    ],
  };
  return compose([
    [above, { x: 0, y: 0 }],
    [
      { ...cells, spots: [] },
      { x: 0, y: floor },
    ],
  ]);
}
