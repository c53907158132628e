import { centreOf } from "../scene/camera.ts";
import { type Box, type Mark, type Paint, type Target, type Tone, textWidth } from "../scene/scene.ts";
import type { Slot, TraceSlot } from "../trace/slot.ts";

/** How a cell or a vertex stands in the run. */
export type Look = "plain" | "blank" | "now" | "read" | "done" | "bad";

export const LOOKS: Record<Look, { fill: Tone; ink: Tone; stroke?: Tone }> = {
  plain: { fill: "cell", ink: "ink" },
  blank: { fill: "blank", ink: "muted" },
  now: { fill: "nowFill", ink: "onNow" },
  // The outline is there so that the meaning does not rest on colour.
  read: { fill: "read", ink: "ink", stroke: "readInk" },
  done: { fill: "done", ink: "ink" },
  bad: { fill: "bad", ink: "card", stroke: "ink" },
};

/** What may be added to a look. A `fill` takes the place of `plain`'s and `blank`'s alone. */
export interface Trim {
  /** With it, pressing the cell asks where its value came from. */
  readonly slot?: Slot | undefined;
  readonly fill?: Tone | undefined;
  /** An outline, in place of the look's. */
  readonly stroke?: Tone | undefined;
  readonly strokeWidth?: number;
  readonly dashed?: boolean;
  readonly radius?: number;
  readonly bold?: boolean;
}

/** What a view draws of one value. */
export interface Cell extends Trim {
  readonly text: string;
  readonly look: Look;
  /** Keeps its marks the same from step to step, so that it slides when it changes place. */
  readonly id?: string | undefined;
  /** Makes it a spot. */
  readonly name?: string | undefined;
  /** What pressing it does instead. */
  readonly click?: Pick<Target, "label" | "action"> | undefined;
}

/** The name of a table's cell or of a board's square. */
export const spotAt = (row: number, column: number): string => `(${row}, ${column})`;

export function placeOf(slot: Slot | undefined): Pick<Paint, "place"> {
  const { owner = -1, key = 0 } = (slot ?? {}) as Partial<TraceSlot>;
  return owner < 0 ? {} : { place: { owner, key } };
}

export function cellMarks(
  id: string,
  box: Box,
  text: string,
  look: Look,
  largest: number,
  trim: Trim = {},
): Mark[] {
  const size = Math.min(largest, (box.width - 4) / textWidth(text, 1));
  const { ink, ...usual } = LOOKS[look];
  const { stroke = usual.stroke, strokeWidth = 1.25, dashed, radius = 6, slot } = trim;
  const { bold = look === "now" || look === "bad" } = trim;
  const fill = ((look === "plain" || look === "blank") && trim.fill) || usual.fill;
  const outline = stroke && { stroke, strokeWidth, dashed };
  return [
    { shape: "rect", id, ...box, radius, fill, ...outline, ...placeOf(slot) },
    { shape: "text", id: `${id}:text`, ...centreOf(box), text, size, fill: ink, bold },
  ];
}
