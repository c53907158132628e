import {
  array,
  type Cell,
  centreOf,
  hungTree,
  type Look,
  type Now,
  type Picture,
  type PictureContext,
  row,
  type Sheet,
  stacked,
  type Tone,
  upTo,
  verticesOf,
} from "gaam";
import {
  above,
  CLIMBING,
  entryOf,
  FILLED,
  type Input,
  LEVELLING,
  passOf,
  queryOf,
  rowsNeeded,
  treeOf,
} from "./climb.ts";

const [NODE, LEVEL] = [28, 40];

/** `side` is −1 for an arc on the left of the tree's edges, and 1 for one on the right. */
type Jump = { from: number; to: number; tone: Tone; side: number };

/** The entry being filled, as its two halves; or the query's jumps so far, and one that has just been refused. */
function jumpsOf(now: Now<Input>): Jump[] {
  if (now.stepsOf(FILLED).includes(now.step)) {
    const { v, middle, top } = entryOf(now);
    return [
      { from: v, to: middle, tone: "readInk", side: 1 },
      { from: middle, to: top, tone: "readInk", side: 1 },
      { from: v, to: top, tone: "now", side: -1 },
    ];
  }
  const [began, climbs] = [now.frame("lca")?.calledAt ?? now.step, now.stepsOf(CLIMBING)];
  const steps = [...now.stepsOf(LEVELLING), ...climbs].filter((step) => step > began && step <= now.step);
  return steps.slice(-2 * rowsNeeded(now)).flatMap((step) => {
    const { fromU, fromV, u, v, size, hasJumped } = passOf(now.asOf(step));
    const isTried = !hasJumped && step === now.step && climbs.includes(step);
    const jump = (from: number, to: number, side: number): Jump =>
      isTried ? { from, to: above(now, from, size), tone: "readInk", side } : { from, to, tone: "now", side };
    return [jump(fromU, u, -1), jump(fromV, v, 1)];
  });
}

function drawJump(sheet: Sheet, { from, to, tone, side }: Jump): void {
  const [tail, tip] = [sheet.boxOf(from), sheet.boxOf(to)];
  if (from === to || tail.width === 0 || tip.width === 0) return;
  const [start, end] = [centreOf(tail), centreOf(tip)];
  const shift = side * (NODE / 2 + 1);
  // An arc that leans inwards must bow further, to clear the branch that it follows.
  const lean = Math.max(0, side * (start.x - end.x)) / Math.hypot(start.x - end.x, start.y - end.y);
  const bend = -side * (0.3 + 0.35 * lean);
  sheet.arrow({ x: start.x + shift, y: start.y - 3 }, { x: end.x + shift, y: end.y + 3 }, tone, bend);
}

function treeWithJumps(now: Now<Input>, { blames, text }: PictureContext): Sheet {
  const [tree, call] = [treeOf(now), now.frame("lca")];
  const { a, b } = call ? queryOf(now) : { a: -1, b: -1 };
  const names = call ? ["u", "v"] : now.stepsOf(FILLED).includes(now.step) ? ["v"] : [];
  const namesAt = (vertex: number) => names.filter((name) => now.number(name) === vertex);
  function lookOf(vertex: number): Look {
    if (namesAt(vertex).some((name) => blames(name))) return "bad";
    return namesAt(vertex).length > 0 && !call?.returnedAt ? "now" : "plain";
  }
  const pitch = Math.max(64, 360 / Math.max(3, tree.leaves.length));
  const sheet = hungTree(
    tree,
    (vertex) => ({
      look: lookOf(vertex),
      ...((vertex === a || vertex === b) && { strokeWidth: 3 }),
      ...(vertex === call?.result.number && { fill: "group0", bold: true }),
    }),
    // The blank name keeps room for the depths.
    { size: NODE, level: LEVEL, pitch, above: 20, name: " ".repeat(5) },
  );
  sheet.words(22, 8, text("depthLabel"), "muted", { size: 14 });
  for (const depth of upTo(tree.height + 1))
    sheet.text(22, 20 + NODE / 2 + depth * LEVEL, depth, "muted", { size: 14 });
  for (const jump of jumpsOf(now)) drawJump(sheet, jump);
  for (const vertex of tree.preorder.filter((each) => namesAt(each).length > 0)) {
    const { x, y } = centreOf(sheet.boxOf(vertex));
    // Each name goes on the side that its own arcs leave free.
    const [label, side] = [namesAt(vertex).join(","), namesAt(vertex).includes("u") ? 1 : -1];
    const align = side > 0 ? "left" : "right";
    sheet.text(x + side * (NODE / 2 + 4), y + 7, label, "nowInk", { bold: true, align });
  }
  return sheet;
}

export const picture: Picture<Input> = (now, context) => {
  const [vertices, { queries }, calls] = [verticesOf(now.input.edges), now.input, now.calls("lca")];
  // A new row is full of zeros, which are not yet vertices.
  const known = vertices.length + now.stepsOf(FILLED).filter((step) => step <= now.step).length;
  function entry(j: number, v: number): Cell {
    const slot = now.variable("up").at(j, v);
    const isShown = slot.isSet && (j * vertices.length + v < known || context.blames(slot));
    return isShown ? context.cellOf(slot) : { text: "", look: "blank" };
  }
  const rows = upTo(rowsNeeded(now)).map((j) => {
    const cells = vertices.map((v) => entry(j, v));
    return array(cells, { name: `up[${j}]`, pitch: 32, indexes: j === 0, spot: () => undefined });
  });
  const asked = queries.map(([a, b], at): Cell => {
    const result = calls[at]?.result;
    const look = at === calls.length - 1 && now.frame("lca") ? "now" : result?.isSet ? "done" : "plain";
    return { text: `${a},${b} → ${result?.isSet ? result.text : "?"}`, look };
  });
  const answers = row(asked, { name: "lca", capacity: asked.length, characters: 10 });
  return stacked([treeWithJumps(now, context), stacked(rows.toReversed(), 0), answers], 8);
};
