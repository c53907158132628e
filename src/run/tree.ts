import type { Lesson } from "../lesson/define.ts";
import type { Size } from "../scene/camera.ts";
import type { Scene } from "../scene/scene.ts";
import type { CallIndex } from "../trace/call-index.ts";
import { countWhile } from "../trace/column.ts";
import type { Frame } from "../trace/frame.ts";
import type { TraceMoment } from "../trace/moment.ts";
import type { Trace } from "../trace/trace.ts";
import { callTree } from "../views/call-tree.ts";
import { callText } from "./brief.ts";

/** What a lesson calls a call, if it has a label for its function. */
export function labelsOf(lesson: Lesson | undefined): (frame: Frame) => string | undefined {
  const labels = new Map(Object.entries(lesson?.callTree?.labels ?? {}));
  return (frame) => labels.get(frame.name)?.(frame);
}

/** The call tree at a moment, with a lesson's labels if there is a lesson. */
export function treeOf(calls: CallIndex, now: TraceMoment, screen: Size, lesson?: Lesson): Scene {
  const label = labelsOf(lesson);
  return callTree(calls, now, {
    screen,
    label: (frame) => label(frame) ?? callText(frame, 8),
    describe: (frame) => callText(frame, 16),
  });
}

/** A tree without the room below it that a panel would keep, for a page or a file. */
export function trimmedTree(tree: Scene): Scene {
  const bottom = Math.max(0, ...(tree.targets ?? []).map(({ y, height }) => y + height));
  return { ...tree, height: bottom + 18 };
}

/** A call that is made again and again with the same arguments, and the next step at which it is. */
export interface Repeat {
  readonly text: string;
  readonly count: number;
  readonly step: number;
}

const MOST_REPEATS = 40;

/** Commonest first. */
export function repeatsOf(calls: CallIndex, trace: Trace, step: number): Repeat[] {
  return calls.repeated.slice(0, MOST_REPEATS).map((nodes) => {
    const stepOf = (at: number) => trace.calls.firstStep.get(nodes[at % nodes.length] as number);
    const text = callText(calls.frame(nodes[0] as number, stepOf(0)), 16);
    return { text, count: nodes.length, step: stepOf(countWhile(nodes.length, (at) => stepOf(at) <= step)) };
  });
}
