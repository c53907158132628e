import type { TraceFrame } from "../trace/frame.ts";
import { repr } from "../trace/repr.ts";
import type { TraceSlot } from "../trace/slot.ts";

const MOST_SPREAD = 6;

/** The rows and columns of a sequence of sequences, going by its first rows. */
export function shapeOf(slot: TraceSlot): [number, number] | undefined {
  const rows = slot.kind === "sequence" ? slot.entries(32).map((entry) => entry.slot) : [];
  const columns = rows[0]?.length ?? 0;
  const isTable = columns > 0 && rows.every((row) => row.kind === "sequence" && row.length === columns);
  return isTable ? [slot.length, columns] : undefined;
}

/** A value in at most `width` characters: itself, or else its shape, or else its beginning. */
export function brief(slot: TraceSlot, width: number): string {
  const text = repr(slot, width);
  if (!text.endsWith("…")) return text;
  const shape = shapeOf(slot);
  // Half a number would read as another number.
  return shape ? `[${shape[0]}×${shape[1]}]` : text.replace(/^(\[[-\d, ]+),[-\d ]*…$/, "$1,…]");
}

/** A call with its arguments as they were then. */
export function callText(frame: TraceFrame, width: number): string {
  if (frame.isScript) return frame.name;
  const given = frame.arguments.flatMap(({ name, slot }, index) => {
    const kind = frame.type.parameters[index];
    if (kind === "positional" || kind === "named")
      return [(kind === "named" ? `${name}=` : "") + brief(slot, width)];
    const spread = slot.entries(MOST_SPREAD).map(({ key, slot: item }) => {
      const keyword = typeof key === "object" ? `${key.text.slice(1, -1)}=` : "";
      return keyword + brief(item, width);
    });
    return slot.length > MOST_SPREAD ? [...spread, "…"] : spread;
  });
  return `${frame.name}(${given.join(", ")})`;
}
