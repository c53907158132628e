// Trees that hold still: each leaf has a column, and the size comes from the options alone.
import { toward } from "../scene/arrow.ts";
import { centreOf } from "../scene/camera.ts";
import { type Box, textWidth } from "../scene/scene.ts";
import {
  type Branch,
  type BranchStyle,
  drawBranches,
  NODE_HEIGHT,
  type Node,
  nodeWidth,
  type PlacedBranch,
  type Twig,
} from "./branches.ts";
import { around, Sheet } from "./sheet.ts";

export interface TreeBranch extends Branch {
  readonly children: readonly (TreeBranch | undefined)[];
  /** In place of its depth. */
  readonly row?: number;
  /** In place of the middle of its children, counted in leaves from 0. */
  readonly column?: number | undefined;
}

export interface TreeOptions extends Pick<BranchStyle, "pointsUp"> {
  /** The most leaves, and the most levels, in the whole run. More are squeezed into the same room. */
  readonly leaves: number;
  readonly levels: number;
  /** Of the longest text of a node. */
  readonly characters?: number;
  /** From one leaf to the next, and from one level to the next. */
  readonly pitch?: number;
  readonly level?: number;
  /** A node's height, and its least width. */
  readonly size?: number;
  /** The variable's name, shown before the roots. */
  readonly name?: string;
  /** Room above the roots and below the last level, for tags and notes. */
  readonly above?: number;
  readonly below?: number;
}

const LEVEL = 52;
/** For an index beside the outermost nodes. */
const MARGIN = 10;

/** Trees side by side. Their boxes go by the nodes' ids. */
export function trees(roots: readonly TreeBranch[], options: TreeOptions): Sheet {
  const { leaves, levels, characters = 2, level = LEVEL, size = NODE_HEIGHT, above = 2, below = 2 } = options;
  const least = options.size ?? nodeWidth(characters);
  const { pitch = least + 16 } = options;
  const laid: { branch: TreeBranch; column: number; row: number; parent?: TreeBranch | undefined }[] = [];
  let columns = 0;
  const lay = (branch: TreeBranch | undefined, depth: number, parent?: TreeBranch): number => {
    const [first, ...others] = branch?.children.map((child) => lay(child, depth + 1, branch)) ?? [];
    const column =
      branch?.column ?? (first === undefined ? columns++ : (first + (others.at(-1) ?? first)) / 2);
    if (branch) laid.push({ branch, column, row: branch.row ?? depth, parent });
    return column;
  };
  for (const root of roots) lay(root, 0);

  const [inner, margin] = [leaves * pitch, Math.max(MARGIN, (least - pitch) / 2 + 1)];
  const [used, left] = [columns || leaves, textWidth(options.name ?? "", 15)];
  const across = Math.min(1.5 * pitch, inner / used);
  const down = level * Math.min(1, (levels - 1) / laid.reduce((most, { row }) => Math.max(most, row), 1));
  const boxes = new Map<TreeBranch | undefined, Box>();
  for (const { branch, column, row } of laid) {
    const x = left + margin + inner / 2 + (column - (used - 1) / 2) * across;
    const width = Math.max(least, textWidth(branch.text, 14) + 8);
    boxes.set(branch, around({ x, y: above + size / 2 + row * down }, width, size));
  }
  const placed = laid.map(
    ({ branch, parent }): PlacedBranch => ({
      branch,
      box: boxes.get(branch) as Box,
      parent: boxes.get(parent),
    }),
  );
  const sheet = new Sheet(left + inner + 2 * margin, above + (levels - 1) * level + size + below);
  if (options.name) sheet.text(0, above + size / 2, options.name, "muted", { align: "left" });
  drawBranches(sheet, placed, { pointsUp: options.pointsUp, thickest: Math.max(0.2, across / 3) });
  return sheet;
}

type Styled = Omit<Node, "id"> & Pick<Branch, "edge" | "corner" | "shows">;

/** An array as a complete binary tree, whose item i has the children 2i + 1 and 2i + 2. */
export function heapTree(items: readonly Styled[], characters: number): Sheet {
  const levels = Math.max(1, 32 - Math.clz32(items.length));
  const leaves = 2 ** (levels - 1);
  // From 10 and 11 on, the indexes of two leaves would meet in the gap between them.
  const isCrowded = items.length > 11;
  const branch = (at: number): TreeBranch => ({
    id: `${at}`,
    isCornerBelow: isCrowded && at >= leaves - 1,
    ...(items[at] ?? { text: "", look: "blank", shows: "nothing" }),
    children: at < leaves - 1 ? [branch(2 * at + 1), branch(2 * at + 2)] : [],
  });
  const pitch = Math.max(280 / leaves, nodeWidth(characters) + 20);
  return trees([branch(0)], { leaves, levels, characters, pitch, above: 4, below: isCrowded ? 18 : 2 });
}

export interface BinaryOptions<T> extends TreeOptions {
  readonly left: (node: T) => T | undefined;
  readonly right: (node: T) => T | undefined;
  /** Its id should follow it through rotations. */
  readonly node: (node: T) => Styled & { readonly id: string };
  /** Links that the shape does not show, as in the middle of a rotation: from one node's id to another's. */
  readonly arrows?: readonly (readonly [string, string])[];
}

/** A binary tree whose nodes stand in order from left to right, so that `leaves` is the most nodes. A node met again is left out. */
export function binaryTree<T>(
  root: T | undefined,
  { left, right, node, arrows = [], ...options }: BinaryOptions<T>,
): Sheet {
  const seen = new Set<string>();
  const inOrder: { column: number }[] = [];
  const branch = (item: T | undefined): TreeBranch[] => {
    const styled = item === undefined ? undefined : node(item);
    if (item === undefined || !styled || seen.has(styled.id)) return [];
    seen.add(styled.id);
    const made = { ...styled, column: 0, children: branch(left(item)) };
    inOrder.push(made);
    made.children.push(...branch(right(item)));
    return [made];
  };
  const roots = branch(root);
  // Fewer nodes than there is room for are centred, and more are squeezed.
  const step = Math.min(1, (options.leaves - 1) / Math.max(1, seen.size - 1));
  for (const [rank, made] of inOrder.entries())
    made.column = (options.leaves - 1) / 2 + (rank - (seen.size - 1) / 2) * step;
  const sheet = trees(roots, { pitch: 0.75 * nodeWidth(options.characters ?? 2), ...options });
  const reach = (options.size ?? NODE_HEIGHT) / 2 + 2;
  for (const [tail, tip] of arrows) {
    if (tail === tip || !seen.has(tail) || !seen.has(tip)) continue;
    const [from, to] = [centreOf(sheet.boxOf(tail)), centreOf(sheet.boxOf(tip))];
    sheet.arrow(toward(from, to, reach), toward(to, from, reach), "now");
  }
  return sheet;
}

/** The tree of letters of some words, laid out for them all. `node` says how each prefix looks, or nothing if it is not there yet. */
export function trie(
  words: readonly string[],
  node: (prefix: string) => (Omit<Styled, "edge"> & { readonly edge?: Omit<Twig, "text"> }) | undefined,
  options: Omit<TreeOptions, "leaves" | "levels"> = {},
): Sheet {
  let leaves = 0;
  const branch = (prefix: string): TreeBranch => {
    const longer = words.filter((word) => word.startsWith(prefix) && word !== prefix);
    const next = [...new Set(longer.map((word) => word.slice(0, prefix.length + 1)))].sort();
    const styled: Styled = node(prefix) ?? { text: "", look: "blank", shows: "nothing" };
    if (next.length === 0) leaves++;
    const edge = { look: "plain", size: 18, ...styled.edge, text: prefix.slice(-1) } as const;
    return { ...styled, id: `"${prefix}"`, edge, children: next.map(branch) };
  };
  const root = branch("");
  return trees([root], {
    leaves,
    levels: 1 + Math.max(0, ...words.map(({ length }) => length)),
    level: 66,
    below: 20,
    ...options,
  });
}
