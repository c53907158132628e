import { type Box, type Mark, type Paint, type Tone, textWidth } from "../scene/scene.ts";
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

/** What a view draws of one value. With its slot, it can be pressed. */
export interface Cell {
  readonly text: string;
  readonly look: Look;
  readonly slot?: Slot | undefined;
}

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
  slot?: Slot,
): Mark[] {
  const size = Math.min(largest, (box.width - 4) / textWidth(text, 1));
  const { fill, ink, stroke } = LOOKS[look];
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  return [
    {
      shape: "rect",
      id,
      ...box,
      radius: 6,
      fill,
      ...(stroke && { stroke, strokeWidth: 1.25 }),
      ...placeOf(slot),
    },
    { shape: "text", id: `${id}:text`, x, y, text, size, fill: ink, bold: look === "now" || look === "bad" },
  ];
}
