import { cellMarks, type Look, type Mark, type Now, type Slot } from "gaam";
import { recursion, runningCall } from "./calls.ts";
import { type Node, pillWidth } from "./layout.ts";
import type { Input } from "./numbers.ts";

/** A node is `unmade` until its call is made, and `waiting` while that call is on the stack. */
interface Standing {
  readonly state: "unmade" | "waiting" | "answered";
  readonly look: Look;
  readonly text: string;
}

const UNMADE: Standing = { state: "unmade", look: "blank", text: "" };

/** With the loop there are no calls: a cell answers the whole of its row. */
function standingByCell(cell: Slot, look: Look): Standing {
  if (!(cell.number >= 0)) return UNMADE;
  return { state: "answered", look: look === "plain" ? "done" : look, text: cell.text };
}

function standingByCall(now: Now<Input>, culprits: readonly Slot[]): (node: Node) => Standing {
  const [running, value] = [runningCall(now), recursion(now)?.variable("value")];
  return ({ call, parent }) => {
    if (!call || call.frame.calledAt > now.step) return UNMADE;
    const hasReturned = (call.frame.returnedAt ?? Number.POSITIVE_INFINITY) <= now.step;
    const text = hasReturned ? call.frame.result.text : "?";
    if (call === running) {
      const look = value && culprits.some((culprit) => culprit.is(value)) ? "bad" : "now";
      return { state: "waiting", look, text: value?.integer === undefined ? text : value.text };
    }
    if (!hasReturned) return { state: "waiting", look: "plain", text };
    return {
      state: "answered",
      look: parent?.call === running && value?.justWritten ? "read" : "done",
      text,
    };
  };
}

/** Calls that are answered from the table are square like its cells, and all others round. */
function nodeMarks(node: Node, id: string, { state, look, text }: Standing, isLookUp: boolean): Mark[] {
  const width = pillWidth(text);
  const box = { x: node.x - width / 2, y: node.y - 13, width, height: 26 };
  if (state === "unmade") {
    const place = { x: node.x, y: node.y, radius: 7 };
    return [{ shape: "circle", ...place, fill: "card", stroke: "shade", strokeWidth: 1.25, dashed: true }];
  }
  const [shape, label] = cellMarks(id, box, text, look, 14) as [Mark, Mark];
  const outline = state === "waiting" ? { stroke: "now", strokeWidth: 2 } : { stroke: "muted" };
  return [{ ...outline, ...shape, radius: isLookUp ? 4 : 13 } as Mark, label];
}

export function treeMarks(
  now: Now<Input>,
  nodes: readonly Node[],
  cellLook: (k: number) => Look,
  culprits: readonly Slot[],
): Mark[] {
  const { method } = now.input;
  const byCall = standingByCall(now, culprits);
  const edges = { unmade: "", answered: "", waiting: "" };
  const marks = nodes.flatMap((node, at) => {
    const { k, x, y, parent, call } = node;
    const standing =
      method === "table" ? standingByCell(now.variable("table").at(k), cellLook(k)) : byCall(node);
    const edge = method === "table" ? "unmade" : standing.state;
    if (parent) edges[edge] += `M${parent.x.toFixed(1)} ${parent.y}L${x.toFixed(1)} ${y}`;
    if (!node.hasRoom && standing.state !== "waiting") return [];
    return nodeMarks(node, `node${at}`, standing, method !== "naive" && !call?.children.length);
  });
  const lines: Mark[] = [
    { shape: "path", path: edges.unmade, stroke: "shade", dashed: true },
    { shape: "path", path: edges.answered, stroke: "muted", strokeWidth: 1.25 },
    { shape: "path", path: edges.waiting, stroke: "now", strokeWidth: 2.5 },
  ];
  return [...lines.filter((line) => "path" in line && line.path), ...marks];
}
