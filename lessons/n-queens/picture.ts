import {
  caption,
  compose,
  type Mark,
  type Now,
  type PictureContext,
  type Point,
  type Scene,
  stacked,
  type Target,
} from "gaam";
import { board, MARGIN, sideOf } from "./board.ts";
import type { Input } from "./chess.ts";
import { searchOf, type Visit } from "./search.ts";

const TREE_WIDTH = 216;
const RADIUS = 12;
/** With less room than this for each leaf, only the current path is numbered. */
const NUMBERED_PITCH = 2 * RADIUS + 2;

const spelled = ({ x, y }: Point) => `${x.toFixed(1)} ${y}`;

/** The boards visited so far. Each level lies beside the row that it fills. */
function tree(now: Now<Input>, text: PictureContext["text"]): Scene {
  const { n } = now.input;
  const { visits, leaves } = searchOf(now);
  const [side, pitch] = [sideOf(n), (TREE_WIDTH - RADIUS * 2) / leaves];
  const at = ({ x, depth }: Visit) => ({
    x: RADIUS + x * pitch,
    y: depth === 0 ? MARGIN / 4 : MARGIN + (depth - 0.5) * side,
  });
  const seen = visits.filter(({ placedAt }) => placedAt <= now.step);
  const isOpen = ({ returnedAt }: Visit) => returnedAt >= now.step;
  const isRoomy = pitch >= NUMBERED_PITCH;
  const edges = (some: readonly Visit[]) =>
    some.map((visit) => (visit.parent ? `M${spelled(at(visit.parent))}L${spelled(at(visit))}` : "")).join("");

  const marks: Mark[] = [
    {
      shape: "path",
      path: edges(seen),
      stroke: "muted",
      strokeWidth: Math.max(0.2, Math.min(1.25, pitch / 3)),
    },
    { shape: "path", path: edges(seen.filter(isOpen)), stroke: "now", strokeWidth: 3 },
  ];
  const targets: Target[] = [];
  for (const visit of seen) {
    const { x, y } = at(visit);
    const [isActive, below] = [isOpen(visit), y + (isRoomy || isOpen(visit) ? RADIUS + 5 : 3)];
    if (visit.depth === n) {
      const tick = `M${spelled({ x: x - 6, y: y + RADIUS + 10 })}l4 5l8 -11`;
      marks.push(
        leaves < 100
          ? { shape: "path", path: tick, stroke: "ink", strokeWidth: 2.5 }
          : { shape: "circle", x, y, radius: 1.25, fill: "ink" },
      );
    } else if (visit.children.length === 0 && visit.returnedAt <= now.step && (pitch > 12 || isActive)) {
      const cross = `M${spelled({ x: x - 4, y: below })}l8 8m0 -8l-8 8`;
      marks.push({ shape: "path", path: cross, stroke: isActive ? "nowInk" : "muted", strokeWidth: 2 });
    }
    if (visit.depth === 0)
      marks.push({ shape: "circle", x, y, radius: 4.5, fill: isActive ? "now" : "muted" });
    else if ((isRoomy || isActive) && visit.col >= 0) {
      marks.push(
        { shape: "circle", x, y, radius: RADIUS, fill: isActive ? "nowFill" : "done" },
        {
          shape: "text",
          x,
          y,
          text: `${visit.col}`,
          size: 15,
          fill: isActive ? "onNow" : "ink",
          bold: isActive,
        },
      );
      const label = text("visit", { row: visit.depth - 1, col: visit.col });
      const box = { x: x - RADIUS, y: y - RADIUS, width: 2 * RADIUS, height: 2 * RADIUS };
      targets.push({ ...box, label, action: { step: visit.placedAt } });
    }
  }
  return { width: TREE_WIDTH, height: MARGIN + (n - 0.5) * side + RADIUS + 18, marks, targets };
}

export function picture(now: Now<Input>, { text, culprits }: PictureContext): Scene {
  const chess = board(now, culprits);
  const both = compose([
    [chess, { x: 0, y: 0 }],
    [tree(now, text), { x: chess.width + 8, y: 0 }],
  ]);
  const placed = searchOf(now).visits.filter(({ parent, placedAt }) => parent && placedAt <= now.step).length;
  const tally = text("tally", { placed: `${placed}`, found: `${now.variable("solutions").length}` });
  return stacked([both, caption(tally, both.width, 16)], 2);
}
