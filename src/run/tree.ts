import type { Lesson } from "../lesson/define.ts";
import type { Size } from "../scene/camera.ts";
import type { Scene } from "../scene/scene.ts";
import type { CallIndex } from "../trace/call-index.ts";
import type { TraceMoment } from "../trace/moment.ts";
import { callTree } from "../views/call-tree.ts";
import { callText } from "./brief.ts";

/** The call tree at a moment, with a lesson's labels if there is a lesson. */
export function treeOf(calls: CallIndex, now: TraceMoment, screen: Size, lesson?: Lesson): Scene {
  const labels = new Map(Object.entries(lesson?.callTree?.labels ?? {}));
  return callTree(calls, now, {
    screen,
    label: (frame) => labels.get(frame.name)?.(frame) ?? callText(frame, 8),
    describe: (frame) => callText(frame, 16),
  });
}

/** A tree without the room below it that a panel would keep, for a page or a file. */
export function trimmedTree(tree: Scene): Scene {
  const bottom = Math.max(0, ...(tree.targets ?? []).map(({ y, height }) => y + height));
  return { ...tree, height: bottom + 18 };
}
