import { type HierarchyPointNode, hierarchy, tree } from "d3-hierarchy";
import type { Size } from "../scene/camera.ts";
import { type Mark, rounded, type Scene, type Target, textWidth } from "../scene/scene.ts";
import { type CallIndex, TOP } from "../trace/call-index.ts";
import { Ending, NONE } from "../trace/format.ts";
import type { TraceFrame } from "../trace/frame.ts";
import type { TraceMoment } from "../trace/moment.ts";
import { repr } from "../trace/repr.ts";

/** A call, or `folded` calls that there is no room for, starting with that one. */
interface CallNode {
  readonly call: number;
  readonly folded: number;
  readonly width: number;
  children: CallNode[];
}

export interface CallTreeOptions {
  readonly screen: Size;
  readonly label: (frame: TraceFrame) => string;
  /** The whole call, for screen readers. */
  readonly describe: (frame: TraceFrame) => string;
}

const FONT = 12;
const PILL = 21;
const LEVEL = { least: 33, most: 52 };
const SPACE = 5;
const WIDEST_STRETCH = 1.6;
/** Keeps other calls from tucking under a closed one, where its count goes. */
const COUNT_ROOM: CallNode = { call: TOP, folded: 0, width: 30, children: [] };

const pillWidth = (text: string) => textWidth(text, FONT) + 14;

function resultOf(frame: TraceFrame): string {
  const { ending, result } = frame;
  if (ending === Ending.Raised) return " !";
  const hasValue = ending !== Ending.Running && ending !== Ending.Suspended && result.code !== NONE;
  return hasValue ? ` = ${repr(result, 10)}` : "";
}

/**
 * Chooses the calls to draw: the path to the running call and its neighbours, then as many other
 * levels as fit. Calls still to come keep their places, so that the drawn ones hold still.
 */
class Folding {
  readonly path: number[] = [];
  readonly levels: number;

  constructor(
    private readonly index: CallIndex,
    private readonly now: TraceMoment,
    private readonly options: CallTreeOptions,
  ) {
    this.levels = Math.max(2, 1 + Math.floor((options.screen.height - PILL - 26) / LEVEL.least));
    for (let call = index.nodeOf(now.top.call); call !== TOP; call = index.parent(call)) {
      // One more than fits, to stand for all the callers above.
      if (this.path.unshift(call) > this.levels) break;
    }
  }

  layOut(): HierarchyPointNode<CallNode> {
    const { index, path, now } = this;
    const hasChildren = index.begun(path.at(-1) ?? TOP, now.step) > 0;
    const shown = path.slice(-(this.levels - (hasChildren ? 1 : 0)));
    const root = this.node(shown[0] ?? TOP);
    let frontier = [root];
    for (let depth = 1; depth < this.levels && frontier.length > 0; depth++) {
      for (const node of frontier.filter(
        ({ call }) => shown.includes(call) && index.begun(call, now.step) > 0,
      ))
        this.open(node, shown[depth]);
      frontier = frontier.flatMap((node) => node.children).filter((node) => !node.folded);
    }
    let best = this.place(root);
    for (let depth = 1; depth < this.levels - 1; depth++) {
      const closed = best.descendants().filter((at) => at.depth === depth && this.isClosed(at.data));
      const finished = closed.filter(
        ({ data }) => index.frame(data.call, now.step).ending !== Ending.Running,
      );
      const allFit = this.tryOpening(
        root,
        closed.map((at) => at.data),
      );
      if (!allFit) finished.reverse().every((at) => this.tryOpening(root, [at.data]));
      best = this.place(root);
      if (!allFit) break;
    }
    return best;
  }

  isClosed({ call, folded, children }: CallNode): boolean {
    return call !== TOP && !folded && children.length === 0 && this.index.descendants(call) > 0;
  }

  private tryOpening(root: CallNode, nodes: readonly CallNode[]): boolean {
    for (const node of nodes) this.open(node);
    const { left, right } = extent(this.place(root));
    if (right - left <= this.options.screen.width) return true;
    for (const node of nodes) node.children = [];
    return false;
  }

  private node(call: number): CallNode {
    const end = call === TOP ? undefined : this.index.frame(call, this.now.trace.stepCount);
    return {
      call,
      folded: 0,
      width: end ? pillWidth(this.options.label(end) + resultOf(end)) : 0,
      children: [],
    };
  }

  /** Gives a node a page of its children: the one with `wanted`, or else with the latest to begin. */
  private open(node: CallNode, wanted?: number): void {
    const children = this.index.children(node.call);
    if (children.length === 0) return;
    const sample = this.node(children.at(-1) as number).width + SPACE;
    const fits = this.options.screen.width / sample;
    const size =
      children.length <= Math.max(4, fits)
        ? children.length
        : Math.max(1, Math.floor(fits - (2 * pillWidth(`+${children.length}`) + 2 * SPACE) / sample));
    const latest = Math.max(0, this.index.begun(node.call, this.now.step) - 1);
    const at = wanted === undefined || children[latest] === wanted ? latest : children.indexOf(wanted);
    const from = Math.floor(at / size) * size;
    const fold = (start: number, folded: number): CallNode[] =>
      folded > 0
        ? [{ call: children[start] as number, folded, width: pillWidth(`+${folded}`), children: [] }]
        : [];
    const page = Array.from(children.subarray(from, from + size), (call) => this.node(call));
    node.children = [...fold(0, from), ...page, ...fold(from + size, children.length - from - size)];
  }

  private place(root: CallNode): HierarchyPointNode<CallNode> {
    return tree<CallNode>()
      .nodeSize([1, 1])
      .separation((a, b) => (a.data.width + b.data.width) / 2 + SPACE * (a.parent === b.parent ? 1 : 2))(
      hierarchy(root, (node) => (this.isClosed(node) ? [COUNT_ROOM] : node.children)),
    );
  }
}

function extent(root: HierarchyPointNode<CallNode>): { left: number; right: number } {
  const nodes = root.descendants();
  return {
    left: Math.min(...nodes.map(({ x, data }) => x - data.width / 2)) - 2,
    right: Math.max(...nodes.map(({ x, data }) => x + data.width / 2)) + 2,
  };
}

/** The calls around the running one, folded to fit a screen however many there are. */
export function callTree(index: CallIndex, now: TraceMoment, options: CallTreeOptions): Scene {
  const { screen } = options;
  const { step, trace } = now;
  const folding = new Folding(index, now, options);
  const root = folding.layOut();
  const { left, right } = extent(root);
  const width = Math.max(screen.width, right - left);
  const deepest = Math.max(
    2,
    ...root.descendants().map(({ data, depth }) => (data === COUNT_ROOM ? 0 : depth)),
  );
  const level = Math.min(LEVEL.most, (screen.height - PILL - 26) / deepest);
  const stretch = Math.min(WIDEST_STRETCH, width / (right - left));
  const centre = (node: HierarchyPointNode<CallNode>) => ({
    x: rounded(width / 2 + (node.x - (left + right) / 2) * stretch),
    y: rounded(12 + PILL / 2 + node.depth * level),
  });
  const onStack = new Set(folding.path);
  const edges: Mark[] = [];
  const pills: Mark[] = [];
  const targets: Target[] = [];
  for (const node of root.descendants()) {
    const { call, folded } = node.data;
    if (call === TOP || trace.calls.firstStep.get(call) > step) continue;
    const { x, y } = centre(node);
    const isActive = onStack.has(call) && !folded;
    const isRunning = isActive && call === folding.path.at(-1);
    const above = node.parent ? centre(node.parent) : { x, y: -PILL / 2 };
    if (index.parent(call) !== TOP) {
      const [from, to] = [above.y + PILL / 2, y - PILL / 2];
      const path = `M${above.x} ${from}C${above.x} ${to} ${x} ${from} ${x} ${to}`;
      const stroke = isActive ? "now" : "shade";
      edges.push({ shape: "path", id: `to${call}`, path, stroke, strokeWidth: 1.5, dashed: !node.parent });
    }
    const frame = index.frame(call, step);
    const text = folded ? `+${folded}` : options.label(frame) + (isActive ? "" : resultOf(frame));
    const box = { x: x - pillWidth(text) / 2, y: y - PILL / 2, width: pillWidth(text), height: PILL };
    const isRepeat = !folded && index.isRepeat(call);
    const id = `${folded ? "fold" : "call"}${call}`;
    pills.push(
      {
        shape: "rect",
        id,
        ...box,
        radius: PILL / 2,
        fill: isRunning ? "nowFill" : isActive || folded ? "card" : "done",
        ...((isActive || isRepeat) && {
          stroke: isRepeat ? "ink" : "now",
          strokeWidth: 1.5,
          dashed: isRepeat,
        }),
      },
      {
        shape: "text",
        id: `${id}:text`,
        x,
        y,
        text,
        size: FONT,
        fill: isRunning ? "onNow" : "ink",
        bold: isRunning,
      },
    );
    if (folding.isClosed(node.data) && !isActive) {
      const count = `+${index.descendants(call)}`;
      pills.push({
        shape: "text",
        id: `${id}:more`,
        x,
        y: y + PILL / 2 + 7,
        text: count,
        size: 10,
        fill: "muted",
      });
    }
    targets.push({
      ...box,
      label: folded ? text : options.describe(frame),
      action: { step: trace.calls.firstStep.get(call) },
    });
  }
  return { width, height: screen.height, marks: [...edges, ...pills], targets };
}
