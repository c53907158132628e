import { AXES, caption, centreOf, type Picture, stacked, type TreeBranch, trees } from "gaam";
import { chessboard, sideOf } from "./board.ts";
import type { Input } from "./chess.ts";
import { type Visit, visitsOf } from "./search.ts";

const [TREE_WIDTH, NODE] = [192, 24];

/** Beside the board, the boards visited so far. Each level lies beside the row that it fills. */
export const picture: Picture<Input> = (now, context) => {
  const [{ n }, visits, side, { text }] = [now.input, visitsOf(now), sideOf(now.input.n), context];
  const leaves = Math.max(1, visits.filter(({ children }) => children.length === 0).length);
  const [pitch, seen] = [TREE_WIDTH / leaves, visits.filter(({ placedAt }) => placedAt <= now.step)];
  // With little room for each leaf, only the current path is numbered.
  const isNumbered = ({ col, returnedAt }: Visit) =>
    col >= 0 && (pitch >= NODE + 2 || returnedAt >= now.step);

  function branch(visit: Visit): TreeBranch {
    const { depth, col, placedAt: step, returnedAt } = visit;
    const [look, children] = [returnedAt >= now.step ? "now" : "done", visit.children.map(branch)] as const;
    const shows = step > now.step ? "nothing" : depth === 0 ? "dot" : isNumbered(visit) ? "all" : "edge";
    const click =
      shows === "all" ? { label: text("visit", { row: depth - 1, col }), action: { step } } : undefined;
    const row = depth === 0 ? 0 : (AXES * 0.75) / side + depth - 0.5;
    return { id: `${step}`, text: `${col}`, look, edge: { look }, row, shows, click, children };
  }

  const room = {
    leaves,
    levels: n + 1,
    pitch,
    level: side,
    size: NODE,
    above: AXES / 4 - NODE / 2,
    below: 0,
  };
  const tree = trees(visits.slice(0, 1).map(branch), room);
  for (const visit of seen.filter(({ children }) => children.length === 0)) {
    const [{ x, y }, isOpen] = [centreOf(tree.boxOf(visit.placedAt)), visit.returnedAt >= now.step];
    if (visit.depth === n && leaves >= 100) tree.dot({ x, y }, 1.25, "ink");
    else if (visit.depth === n) tree.line(`M${x - 6} ${y + 22}l4 5l8 -11`, "ink", 2.5);
    else if (visit.returnedAt <= now.step && (pitch > 12 || isOpen))
      tree.line(
        `M${x - 4} ${y + (isNumbered(visit) ? 17 : 3)}l8 8m0 -8l-8 8`,
        isOpen ? "nowInk" : "muted",
        2,
      );
  }
  const sheet = chessboard(now, context);
  sheet.put({ ...tree, height: AXES + (n - 0.5) * side + 30 }, sheet.width + 8, 0);
  const tally = { placed: `${Math.max(0, seen.length - 1)}`, found: `${now.variable("solutions").length}` };
  return stacked([sheet, caption(text("tally", tally), sheet.width, 16)], 2);
};
