import {
  caption,
  type Entry,
  type Look,
  ledger,
  type Picture,
  Sheet,
  stacked,
  sum,
  type TreeBranch,
  trees,
} from "gaam";
import {
  depthOf,
  forestOf,
  heldFor,
  type Input,
  nameOf,
  newestOf,
  nodesOf,
  symbolOf,
  type Tree,
} from "./trees.ts";

/** The roots stand in one band, as the queue, beside each symbol's weight and code. */
export const picture: Picture<Input> = (now, { text, blames }) => {
  const [{ values }, forest, children] = [now.input, forestOf(now), now.variable("children")];
  const [newest, final] = [newestOf(forest), forestOf(now, now.last)];
  const merged = newest.children.length > 0 && children.at(newest.node).justWritten ? newest : undefined;
  const [visited, picked] = [
    now.frame("label")?.argument("node").number,
    Object.values(now.values("left", "right")),
  ];
  const labelled = now
    .calls("label")
    .flatMap((call) => (call.returnedAt ? call.argument("node").number : []));

  function lookOf(tree: Tree): Look {
    if (blames(children.at(tree.node))) return "bad";
    if (tree === merged || tree.node === visited) return "now";
    return forest.includes(tree) && picked.includes(tree.node)
      ? "read"
      : labelled.includes(tree.node)
        ? "done"
        : "plain";
  }

  function branch(tree: Tree, bit: number): TreeBranch {
    const [isLit, slot] = [
      merged?.children.includes(tree) || nodesOf(tree).some(({ node }) => node === visited),
      heldFor(now, tree),
    ];
    return {
      id: `node${tree.node}`,
      text: slot?.text ?? `${tree.weight}`,
      look: lookOf(tree),
      slot,
      name: forest.includes(tree) ? nameOf(tree) : undefined,
      note: tree.children.length > 0 ? undefined : symbolOf(tree.node),
      edge: { text: `${bit}`, look: isLit ? "now" : "done" },
      children: tree.children.map(branch),
    };
  }

  const height = Math.max(...values.map((_, leaf) => depthOf(final, leaf)));
  const room = { leaves: values.length, levels: height + 1, characters: `${sum(values)}`.length, level: 58 };
  const drawn = trees(forest.map(branch), { ...room, above: 7, below: 24 });
  drawn.backdrop({ x: 8, y: 1, width: drawn.width - 16, height: 44, radius: 22 }, "blank");
  const codes = now.finished ? now.result : now.variable("codes");
  const rows = values.map((weight, leaf): Entry => {
    // Until a code is written, its length so far is known: one bit for each merge above its leaf.
    const code = labelled.includes(leaf) ? codes.at(leaf).string : "•".repeat(depthOf(forest, leaf));
    return {
      texts: [symbolOf(leaf), `${weight}`, code],
      look: (merged?.leaves ?? [visited]).includes(leaf) ? "now" : "plain",
    };
  });
  const table = ledger(rows, {
    fullest: [["a", `${Math.max(...values)}`, "0".repeat(height || 1)]],
    left: [0, 2],
  });
  const both = new Sheet().put(drawn).put(table, drawn.width + 4, 0);
  both.tables = [[forest.map(nameOf), forest.map(({ weight }) => `${weight}`)], ...table.tables];
  const bits = `${sum(forest.map(({ cost }) => cost))}`;
  return stacked([both, caption(text("length", { bits }), Math.max(240, both.width), 16)], 2);
};
