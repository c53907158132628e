import {
  array,
  type Cell,
  type Frame,
  type Now,
  type Picture,
  type Segment,
  type Span,
  segments,
  textWidth,
} from "gaam";
import { frameOf, type Input, nameOf, nodesOf, sizeOf, stopsOf, wanted } from "./ranges.ts";

const characters = 4;

const numberOf = (call: Frame) => call.argument("node").number;

/** The query's bracket, with the sums taken so far if there is room for them. */
function querySpan(now: Now<Input>, taken: readonly Frame[], room: number): Span {
  const [name, total] = [nameOf(wanted(now.input)), now.finished ? ` = ${now.result.text}` : ""];
  const terms = taken.map(({ result }, at) =>
    at > 0 && result.number < 0 ? `(${result.text})` : result.text,
  );
  const full = `${name}: ${terms.join(" + ")}${total}`;
  const label = terms.length > (total ? 1 : 0) && textWidth(full, 14) <= room ? full : name + total;
  return {
    from: now.input.left,
    to: now.input.right,
    label,
    tone: now.calls("query").length > 0 ? "ink" : "muted",
  };
}

export const picture: Picture<Input> = (now, { text, cellOf, blames }) => {
  const [{ values, index, value }, tree, stops] = [now.input, now.variable("tree"), stopsOf(now)];
  const nodes = new Map(nodesOf(now.input).map((range) => [range.node, range]));
  const [taken, skipped, open] = [
    stops.taken.map(numberOf),
    stops.skipped.map(numberOf),
    now.frames(frameOf(now)?.name ?? "").map(numberOf),
  ];
  const isSet = (node: number) => tree.at(node).isNewerThan(now.calls("build")[0]?.calledAt ?? now.step);
  const rangeOf = (node: number) => nodes.get(node) ?? { lo: 0, hi: 0 };

  function segment(node: number): Segment {
    const [slot, isOpen, isSkipped] = [tree.at(node), open.includes(node), skipped.includes(node)];
    const cell: Cell = isSet(node)
      ? cellOf(slot, isSkipped ? "blank" : "plain")
      : { text: "", look: blames(slot) ? "bad" : "blank" };
    const stroke = isOpen ? "now" : taken.includes(node) ? "ink" : "shade";
    const strokeWidth = node === open.at(-1) ? 3 : stroke === "ink" ? 2.5 : 1.25;
    const outline = { stroke, strokeWidth, dashed: stroke === "shade" && cell.look === "blank" } as const;
    return {
      ...cell,
      ...outline,
      isOpen,
      name: nameOf(rangeOf(node)),
      left: `${node}`,
      right: isSkipped ? "×" : "",
    };
  }

  const childrenOf = (node: number) => (sizeOf(rangeOf(node)) > 1 ? [2 * node, 2 * node + 1] : []);
  const sheet = segments({ top: 1, childrenOf, node: segment, characters });
  // A node that is taken stands for all the cells under it.
  for (const { x, y, width } of taken.filter((node) => nodes.has(node)).map((node) => sheet.boxOf(node)))
    sheet.backdrop({ x: x - 2.5, y: y - 3, width: width + 5, height: sheet.height - y + 55 }, "group0");
  const isUpdating = now.frame("update") !== undefined;
  const isChanged =
    now.calls("update").some(({ returnedAt }) => returnedAt) ||
    (isUpdating && tree.at(open.at(-1) ?? 0).justWritten);
  const items = values.map((old, cell): Cell => {
    const look =
      cell === index && isUpdating ? "now" : now.variable("values").at(cell).justRead ? "read" : "plain";
    const click = { label: text("pick", { index: cell }), action: { input: { index: cell } } };
    return { text: `${cell === index && isChanged ? value : old}`, look, click };
  });
  const change: Span = {
    from: index,
    to: index + 1,
    label: `${values[index]} → ${value}`,
    tone: isUpdating ? "nowInk" : "muted",
  };
  const spans = [change, querySpan(now, stops.taken, Math.max(120, sheet.width))];
  const lines = [...nodes.keys()]
    .sort((a, b) => a - b)
    .map((node) => [`${node}`, nameOf(rangeOf(node)), segment(node).text, taken.includes(node) ? "+" : ""]);
  sheet.tables = [[["node", "range", "tree"], ...lines]];
  sheet.focus = sheet.boxOf(open.at(-1) ?? 1);
  return sheet.put(array(items, { characters, spans, spot: () => undefined }));
};
