import {
  array,
  type Cell,
  type Now,
  type Picture,
  type Segment,
  Sheet,
  type Span,
  segments,
  sum,
  textWidth,
  upTo,
} from "gaam";
import {
  coverOf,
  type Input,
  type Node,
  nameOf,
  nodesAbove,
  nodesOf,
  outerCalls,
  requestOf,
  requestsOf,
  signed,
} from "./ranges.ts";

const characters = 4;
/** A tag sits astride the top of its node. */
const TAG = { height: 20, raised: 12 };

/** A bracket for each request, which gains its answer. */
function spansOf(now: Now<Input>): Span[] {
  const calls = outerCalls(now);
  return requestsOf(now).map(({ lo, hi, amount }, at) => {
    const result = calls[at]?.result;
    const tone = at === calls.length - 1 && now.frame("add") ? "nowInk" : "muted";
    const label = `${signed(amount)}, Σ = ${result?.isSet ? result.text : "?"}`;
    return { from: lo, to: hi, label, tone, showEmpty: true };
  });
}

/** The nodes at which the request in hand has stopped so far. */
function takenBy(now: Now<Input>): Node[] {
  const began = now.frames("add")[0]?.calledAt ?? now.step;
  const over = now.calls("add").filter(({ calledAt, returnedAt }) => calledAt >= began && returnedAt);
  return coverOf(now).filter(({ node }) => over.some((call) => call.argument("node").number === node));
}

/** The array that the tree stands for. The listing never makes it. */
function plainCells(now: Now<Input>, taken: readonly Node[]): Cell[] {
  const [{ before, after }, isBusy] = [requestOf(now), now.frame("add") !== undefined];
  return upTo(now.input.n).map((cell) => {
    const isTaken = taken.some(({ lo, hi }) => lo <= cell && cell < hi);
    const value = (isBusy && !isTaken ? before : after)[cell] ?? 0;
    return { text: `${value}`, look: "blank", fill: isTaken ? "group0" : undefined };
  });
}

export const picture: Picture<Input> = (now, { cellOf, blames }) => {
  const [{ tree, tag }, taken] = [now.variables("tree", "tag"), takenBy(now)];
  const open = now.frames("add").map((call) => call.argument("node").number);
  const nodes = new Map(nodesOf(now).map((range) => [range.node, range]));
  const hasChildren = (node: number) => nodes.has(2 * node);

  function segment(node: number): Segment {
    const [range, slot, isOpen] = [nodes.get(node) as Node, tree.at(node), open.includes(node)];
    const isBehind = sum(nodesAbove(now, range).map((above) => tag.at(above.node).number || 0)) !== 0;
    return {
      ...(slot.isSet ? cellOf(slot, isBehind ? "blank" : "plain") : { text: "", look: "blank" }),
      fill: taken.includes(range) ? "group0" : undefined,
      stroke: isOpen ? "now" : isBehind ? "muted" : "shade",
      strokeWidth: node === open.at(-1) ? 3 : 1.25,
      dashed: isBehind,
      isOpen,
      name: nameOf(range),
    };
  }

  const drawn = new Map([...nodes.keys()].map((node) => [node, segment(node)]));
  const childrenOf = (node: number) => (hasChildren(node) ? [2 * node, 2 * node + 1] : []);
  const bars = segments({ top: 1, childrenOf, node: (node) => drawn.get(node) as Segment, characters });
  // A leaf's tag is owed to nobody, and is never used.
  for (const node of [...nodes.keys()].filter(hasChildren)) {
    const [slot, box] = [tag.at(node), bars.boxOf(node)];
    if (!slot.number && !blames(slot)) continue;
    const text = signed(slot.number);
    const width = textWidth(text, 14) + 12;
    const place = { x: box.x + box.width - width - 2, y: box.y - TAG.raised, width, height: TAG.height };
    const cell: Cell = { ...cellOf(slot), text, fill: "group2", stroke: "ink", radius: 10, bold: true };
    bars.cell(`tag${node}`, place, cell, 14);
  }
  bars.focus = bars.boxOf(open.at(-1) ?? 1);
  const sheet = new Sheet().put(bars, 0, TAG.raised);
  sheet.put(array(plainCells(now, taken), { characters, spans: spansOf(now), spot: () => undefined }));
  const lines = [...nodes].map(([node, range]) => [nameOf(range), tree.at(node).text, tag.at(node).text]);
  sheet.tables = [[["range", "tree", "tag"], ...lines]];
  return sheet;
};
