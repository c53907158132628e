import type { VNode } from "preact";
import type { Sources } from "../../../languages/table.ts";
import type { MessageKey } from "../../../locale/messages.ts";
import type { PictureParts } from "../../core/picture.tsx";
import type { LessonParts } from "../inputs.ts";

/** What the editor works on. */
export interface Editing {
  readonly drafts: "lesson" | "bug";
  readonly sources: Sources;
  readonly labels: Readonly<Record<"open" | "run" | "restore" | "hint", MessageKey>>;
  run(source: string): Promise<void>;
}

/** One thing that a reader can do with a lesson. */
export interface Activity {
  readonly isInAddress?: boolean;
  /** Listings that take the place of the lesson's own, and the example that they open on. */
  readonly listings?: Editing & { readonly example: string };
  enter?(): void;
  leave?(): void;
  /** There is a run on show: on entering, and then whenever another takes its place. */
  start?(): void;
  parts?(): PictureParts;
  /** Beside the tabs. */
  tool?(): VNode;
}

/** Gives nothing for a lesson that does not offer it. `finish` goes back to watching. */
export type NewActivity = (page: LessonParts, finish: () => void) => Activity | undefined;
