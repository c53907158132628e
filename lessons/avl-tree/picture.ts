import { around, array, binaryTree, type Cell, nodeWidth, type Picture, Sheet, stacked, upTo } from "gaam";
import type { Input, Tree } from "./state.ts";
import { heightOf, insertionOf, insertionsBy, nodesOf, partsOf, treeOf } from "./state.ts";

const PER_LINE = 9;
const SUBTREES = ["group0", "group1", "group2"] as const;

const inputOf: Picture<Input> = (now, { cellOf }) => {
  const [{ keys }, sheet, begun] = [now.input, new Sheet(), insertionsBy(now).length];
  const isBusy = !!now.frame("insert") || now.variable("root").justWritten;
  const heights = now.finished ? now.result : now.variable("heights");
  const given = keys.map((key, at): Cell => {
    return { text: `${key}`, look: at >= begun ? "plain" : at === begun - 1 && isBusy ? "now" : "done" };
  });
  const rows = Object.entries({ keys: given, heights: keys.map((_, at) => cellOf(heights.at(at))) });
  const options = { indent: 74, pitch: 36, indexes: false, spot: () => undefined };
  for (const line of upTo(Math.ceil(keys.length / PER_LINE)))
    for (const [name, cells] of rows)
      sheet.put(array(cells.slice(line * PER_LINE, (line + 1) * PER_LINE), { ...options, name }));
  return sheet;
};

export const picture: Picture<Input> = (now, context) => {
  const [{ keys }, root, { key, turns }] = [now.input, now.variable("root"), insertionOf(now)];
  const isBusy = !!now.frame("insert") || root.justWritten;
  const turn = isBusy ? turns.findLast(({ calledAt }) => calledAt < now.step) : undefined;
  const parts = turn && partsOf(turn);

  // Until its parent takes the result, a rotation's links form no tree. The nodes then keep their old
  // places, and each link that has changed is drawn as an arrow.
  const [live, old] = [
    treeOf(root),
    turn && !root.justWritten ? treeOf(root.asOf(turn.calledAt)) : undefined,
  ];
  const tree = nodesOf(old).length > nodesOf(live).length ? old : live;
  const nodes = nodesOf(tree);
  const changed = nodes.flatMap((from) =>
    from.children.flatMap((was, side) => {
      const target = from.link.at("child", side).asOf(now.step);
      const to = nodes.find(({ link }) => link.equals(target));
      return to === was ? [] : { from, was, to };
    }),
  );

  const atWork = (now.frame("balance") ?? now.frame("insert"))?.variable("node").at("key").number;
  const lit =
    parts && now.frame("balance")?.calledAt === turn.caller?.calledAt ? [parts.node, parts.top] : [];
  if (lit.length === 0 && isBusy) lit.push(atWork ?? (parts ? parts.top : key));
  const isOnPath = (node: Tree) => isBusy && !parts && nodesOf(node).some((below) => lit.includes(below.key));
  function cellOf(node: Tree) {
    const slot = node.link.at("height").asOf(now.step);
    const usual = lit.includes(node.key) ? "now" : isOnPath(node) ? "read" : "plain";
    const fill = parts && SUBTREES[parts.subtrees.findIndex((subtree) => subtree.includes(node.key))];
    return { text: `${node.key}`, look: context.blames(slot) ? "bad" : usual, fill, slot } as const;
  }

  const characters = Math.max(2, ...keys.map((each) => `${each}`.length));
  const sheet = binaryTree(tree, {
    leaves: Math.max(5, new Set(keys).size),
    levels: 1 + Math.max(1, heightOf(treeOf(now.last.variable("root")))),
    characters,
    pitch: nodeWidth(characters) + 7,
    above: 8,
    left: ({ children }) => children[0],
    right: ({ children }) => children[1],
    node(node) {
      const [cell, isCut] = [cellOf(node), changed.some(({ was }) => was === node)];
      const edge = { look: isCut ? "blank" : isOnPath(node) ? "read" : "plain" } as const;
      return { ...cell, id: cell.text, name: cell.text, corner: cell.slot.text, edge };
    },
    arrows: changed.flatMap(({ from, to }) => (to ? [[`${from.key}`, `${to.key}`] as const] : [])),
  });
  if (!tree) sheet.outline({ ...around({ x: sheet.width / 2, y: 24 }, 32), radius: 16 }, "muted", 1, true);
  // A rotation moves nodes only up and down, so this row of the keys in order holds still.
  for (const node of nodes)
    sheet.cell(
      `row:${node.key}`,
      { ...sheet.boxOf(node.key), y: sheet.height + 6, height: 28 },
      cellOf(node),
    );
  sheet.height += 36;
  const tables = [
    [
      ["key", ...nodes.map((node) => `${node.key}`)],
      ["height", ...nodes.map((node) => cellOf(node).slot.text)],
    ],
  ];
  return { ...stacked([sheet, inputOf(now, context)]), tables };
};
