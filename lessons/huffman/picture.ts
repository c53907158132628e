import {
  type Box,
  caption,
  compose,
  type Look,
  type Mark,
  type Now,
  nodeMarks,
  nodeWidth,
  type PictureContext,
  type Scene,
  stacked,
  textWidth,
} from "gaam";
import {
  depthOf,
  forestOf,
  type Input,
  nameOf,
  newestOf,
  nodesOf,
  queueOf,
  sum,
  symbolOf,
  type Tree,
  textOf,
} from "./trees.ts";

const NODE_HEIGHT = 32;
const LEVEL = 54;
const TOP = 7;
const ROW = 27;
const FONT = 15;

interface Styling {
  readonly look: (tree: Tree) => Look;
  readonly text: (tree: Tree) => string;
  /** Whether the edge above a node is the one being made or followed. */
  readonly isLit: (tree: Tree) => boolean;
}

/** The roots stand in one band, as the queue. Each leaf has a column, so a merge never changes the width. */
function trees(forest: readonly Tree[], height: number, { look, text, isLit }: Styling): Scene {
  const width = nodeWidth(`${sum(forest.map(({ weight }) => weight))}`.length);
  const pitch = width + 16;
  const columns = forest.flatMap(({ leaves }) => leaves);
  const xOf = ({ node, children }: Tree): number =>
    children.length > 0 ? sum(children.map(xOf)) / 2 : (columns.indexOf(node) + 0.5) * pitch;
  const boxOf = (tree: Tree, depth: number): Box => ({
    x: xOf(tree) - width / 2,
    y: TOP + depth * LEVEL,
    width,
    height: NODE_HEIGHT,
  });
  let focus: Box | undefined;

  function draw(tree: Tree, depth: number): Mark[] {
    const [box, x] = [boxOf(tree, depth), xOf(tree)];
    const y = box.y + NODE_HEIGHT / 2;
    if (["now", "read", "bad"].includes(look(tree))) focus ??= box;
    const edges = tree.children.flatMap((child, bit): Mark[] => {
      const [to, lit] = [xOf(child), isLit(child)];
      const label = { x: (x + to) / 2 + (bit ? 9 : -9), y: y + LEVEL / 2 - 4, text: `${bit}`, size: 14 };
      return [
        {
          shape: "path",
          path: `M${x} ${y}L${to} ${y + LEVEL}`,
          stroke: lit ? "now" : "muted",
          strokeWidth: lit ? 3.5 : 1.5,
        },
        { shape: "text", ...label, fill: lit ? "nowInk" : "muted", bold: lit },
      ];
    });
    const symbol: Mark = { shape: "text", x, y: y + 28, text: symbolOf(tree.node), size: 16, bold: true };
    return [
      ...edges,
      ...tree.children.flatMap((child) => draw(child, depth + 1)),
      ...nodeMarks({ id: `node${tree.node}`, text: text(tree), look: look(tree) }, box),
      ...(tree.children.length > 0 ? [] : [symbol]),
    ];
  }

  const band: Mark = {
    shape: "rect",
    x: 1,
    y: 1,
    width: columns.length * pitch - 2,
    height: NODE_HEIGHT + 12,
    radius: 22,
    fill: "blank",
    stroke: "line",
  };
  const marks = [band, ...forest.flatMap((tree) => draw(tree, 0))];
  return {
    width: columns.length * pitch,
    height: TOP + height * LEVEL + NODE_HEIGHT + 24,
    marks,
    spots: forest.map((tree) => ({ name: nameOf(tree), ...boxOf(tree, 0) })),
    focus,
  };
}

/** Rows of a symbol, its weight and its code. */
function codeTable(rows: readonly (readonly string[])[], longest: number, lit: readonly number[]): Scene {
  const weightEnd = 32 + textWidth("0", FONT) * Math.max(...rows.map(([, weight = ""]) => weight.length));
  const width = weightEnd + 22 + textWidth("0", FONT) * Math.max(1, longest);
  const marks = rows.flatMap(([symbol = "", weight = "", code = ""], leaf): Mark[] => {
    const isLit = lit.includes(leaf);
    const text = { shape: "text", y: (leaf + 0.5) * ROW, size: FONT } as const;
    return [
      {
        shape: "rect",
        x: 0,
        y: leaf * ROW + 1,
        width,
        height: ROW - 2,
        radius: 6,
        fill: isLit ? "nowSoft" : "blank",
      },
      { ...text, x: 13, text: symbol, bold: true },
      { ...text, x: weightEnd, text: weight, align: "right", fill: "muted" },
      { ...text, x: weightEnd + 14, text: code, align: "left", fill: isLit ? "nowInk" : "ink", bold: isLit },
    ];
  });
  return { width, height: rows.length * ROW, marks, tables: [rows] };
}

export function picture(now: Now<Input>, { text, culprits }: PictureContext): Scene {
  const { input } = now;
  const [forest, queue, children] = [forestOf(now, input), queueOf(now), now.variable("children")];
  const height = Math.max(...forestOf(now.last, input).map((tree) => tree.height));
  const newest = newestOf(forest);
  const merged = newest.children.length > 0 && children.at(newest.node).justWritten ? newest : undefined;
  const visited = now.frame("label")?.argument("node").number;
  const onPath = (tree: Tree) => nodesOf(tree).some(({ node }) => node === visited);
  const picked = ["left", "right"].map((side) => now.variable(side).number);
  const labelled = now
    .calls("label")
    .filter(({ returnedAt }) => returnedAt !== undefined)
    .map((call) => call.argument("node").number);

  function look(tree: Tree): Look {
    if (culprits.some((culprit) => culprit.is(children.at(tree.node)))) return "bad";
    if (tree === merged || tree.node === visited) return "now";
    if (forest.includes(tree) && picked.includes(tree.node)) return "read";
    return labelled.includes(tree.node) ? "done" : "plain";
  }

  const drawn = trees(forest, height, {
    look,
    text: ({ node, weight }) => queue.get(node)?.text ?? `${weight}`,
    isLit: (tree) => merged?.children.includes(tree) || onPath(tree),
  });
  const codes = now.finished ? now.result : now.variable("codes");
  // Until a code is written, its length so far is known: one bit for each merge above its leaf.
  const rows = input.values.map((weight, leaf) => [
    symbolOf(leaf),
    `${weight}`,
    labelled.includes(leaf) ? textOf(codes.at(leaf)) : "•".repeat(depthOf(forest, leaf)),
  ]);
  const table = codeTable(rows, height, merged?.leaves ?? [visited ?? -1]);
  const scene = compose([
    [drawn, { x: 0, y: 0 }],
    [table, { x: drawn.width + 14, y: 0 }],
  ]);
  const bits = sum(forest.map(({ cost }) => cost));
  const roots = [forest.map(nameOf), forest.map(({ weight }) => `${weight}`)];
  const whole = stacked(
    [scene, caption(text("length", { bits: `${bits}` }), Math.max(240, scene.width), 16)],
    2,
  );
  return { ...whole, tables: [roots, ...(whole.tables ?? [])] };
}
