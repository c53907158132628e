import {
  around,
  type Cell,
  centreOf,
  hungTree,
  type Look,
  type Now,
  type Picture,
  type PictureContext,
  type Point,
  type RootedTree,
  Sheet,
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

const [NODE, LEVEL, HEADING] = [28, 36, 18];
const ENTRY = { width: 30, height: 23 };
const QUERY = { width: 104, height: 26 };
const BENDS = [0.3, 0.4, 0.5, 0.6, 0.7, 0.8];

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

/** Points along an arrow that bows to its left by `bend`. */
const arcOf = (from: Point, to: Point, bend: number): Point[] =>
  upTo(21).map((at) => {
    const [share, dx, dy] = [at / 20, to.x - from.x, to.y - from.y];
    const bow = 2 * share * (1 - share) * bend;
    return { x: from.x + share * dx + bow * dy, y: from.y + share * dy - bow * dx };
  });

/** The arc bows as little as will clear the vertices that it jumps over. */
function drawJump(sheet: Sheet, { ancestors }: RootedTree, { from, to, tone, side }: Jump): void {
  if (from === to || sheet.boxOf(from).width === 0 || sheet.boxOf(to).width === 0) return;
  const placeOf = (vertex: number) => centreOf(sheet.boxOf(vertex));
  const [start, end, shift] = [placeOf(from), placeOf(to), side * (NODE / 2 + 1)];
  const tail = { x: start.x + shift, y: start.y - 3 };
  const tip = { x: end.x + shift, y: end.y + 3 };
  const passed = ancestors(from).slice(1, ancestors(from).indexOf(to)).map(placeOf);
  const isClear = (point: Point) =>
    passed.every(({ x, y }) => Math.hypot(x - point.x, y - point.y) > NODE / 2 + 3);
  const bend = BENDS.find((each) => arcOf(tail, tip, -side * each).every(isClear)) ?? 0.3;
  sheet.arrow(tail, tip, tone, -side * bend);
}

function treeWithJumps(now: Now<Input>, { blames, text }: PictureContext): Sheet {
  const [tree, call] = [treeOf(now), now.frame("lca")];
  // The first step's sentence is about the first query.
  const waiting = now.variable("up").isSet ? [] : (now.input.queries[0] ?? []);
  const asked = call ? [queryOf(now).a, queryOf(now).b] : waiting;
  const names = call ? ["u", "v"] : now.stepsOf(FILLED).includes(now.step) ? ["v"] : [];
  const namesAt = (vertex: number) => names.filter((name) => now.number(name) === vertex);
  function lookOf(vertex: number): Look {
    if (namesAt(vertex).some((name) => blames(name))) return "bad";
    return namesAt(vertex).length > 0 && !call?.returnedAt ? "now" : "plain";
  }
  const pitch = Math.max(64, 276 / Math.max(3, tree.leaves.length));
  const sheet = hungTree(
    tree,
    (vertex) => ({
      look: lookOf(vertex),
      ...(asked.includes(vertex) && { strokeWidth: 3 }),
      ...(vertex === call?.result.number && { fill: "group0", bold: true }),
    }),
    // The blank name keeps room for the depths.
    { size: NODE, level: LEVEL, pitch, above: HEADING, name: " ".repeat(5) },
  );
  sheet.words(22, 8, text("depthLabel"), "muted", { size: 14 });
  for (const depth of upTo(tree.height + 1))
    sheet.text(22, HEADING + NODE / 2 + depth * LEVEL, depth, "muted", { size: 14 });
  for (const jump of jumpsOf(now)) drawJump(sheet, tree, jump);
  for (const vertex of tree.preorder.filter((each) => namesAt(each).length > 0)) {
    const { x, y } = centreOf(sheet.boxOf(vertex));
    // Each name goes on the side that its own arcs leave free.
    const [label, side] = [namesAt(vertex).join(","), namesAt(vertex).includes("u") ? 1 : -1];
    const align = side > 0 ? "left" : "right";
    sheet.text(x + side * (NODE / 2 + 4), y + 7, label, "nowInk", { bold: true, align });
  }
  return sheet;
}

/** Row 0 is at the bottom, so that longer jumps are higher. */
function jumpTable(now: Now<Input>, { cellOf, blames }: PictureContext): Sheet {
  const [vertices, rows] = [verticesOf(now.input.edges), upTo(rowsNeeded(now)).toReversed()];
  // A new row is full of zeros, which are not yet vertices.
  const known = vertices.length + now.stepsSoFar(FILLED).length;
  function entry(j: number, v: number): Cell {
    const slot = now.variable("up").at(j, v);
    const isShown = slot.isSet && (j * vertices.length + v < known || blames(slot));
    return isShown ? cellOf(slot) : { text: "", look: "blank" };
  }
  const xOf = (v: number) => 56 + (v + 0.5) * (ENTRY.width + 2);
  const yOf = (line: number) => (line + 0.5) * (ENTRY.height + 2);
  const sheet = new Sheet(xOf(vertices.length - 0.5), yOf(rows.length) + 5);
  for (const [line, j] of rows.entries()) {
    sheet.text(50, yOf(line), `up[${j}]`, "muted", { align: "right" });
    for (const v of vertices)
      sheet.cell(`up${j}:${v}`, around({ x: xOf(v), y: yOf(line) }, ENTRY.width, ENTRY.height), entry(j, v));
  }
  for (const v of vertices) sheet.text(xOf(v), yOf(rows.length) - 3, v, "muted", { size: 14 });
  const texts = rows.map((j) => [`up[${j}]`, ...vertices.map((v) => entry(j, v).text)]);
  sheet.tables = [[["v", ...vertices.map(String)], ...texts]];
  sheet.mustBeLegible = true;
  return sheet;
}

function answers(now: Now<Input>): Sheet {
  const calls = now.calls("lca");
  const cells = now.input.queries.map(([a, b], at): Cell => {
    const result = calls[at]?.result;
    const look = at === calls.length - 1 && now.frame("lca") ? "now" : result?.isSet ? "done" : "plain";
    return { text: `${a},${b} → ${result?.isSet ? result.text : "?"}`, look };
  });
  const topOf = (at: number) => HEADING + at * (QUERY.height + 4);
  const sheet = new Sheet(QUERY.width + 2, topOf(cells.length));
  if (cells.length > 0) sheet.text(sheet.width / 2, 8, "lca", "muted");
  for (const [at, cell] of cells.entries()) sheet.cell(`query${at}`, { x: 1, y: topOf(at), ...QUERY }, cell);
  sheet.tables = [[["lca", ...cells.map(({ text }) => text)]]];
  return sheet;
}

export const picture: Picture<Input> = (now, context) => {
  const tree = treeWithJumps(now, context);
  return stacked([new Sheet().put(tree).put(answers(now), tree.width, 0), jumpTable(now, context)], 6);
};
