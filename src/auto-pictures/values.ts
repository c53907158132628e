import { cut, repr, textOf } from "../trace/repr.ts";
import type { TraceSlot } from "../trace/slot.ts";
import type { Cell, Look } from "../views/cells.ts";

const LONGEST = 14;
/** A longer number that is round or fills an array, or a much longer one, stands for infinity and is not worth its width. */
const DIGITS = { ofFill: 7, most: 12 };

export interface CellValue extends Cell {
  /** For a bar. */
  readonly number?: number;
}

const exponential = (number: number) => number.toExponential(1).replace(/\.0|\+/g, "");

/** One long name would shrink the whole picture. */
export const nameLabel = (name: string): string => cut(name, 24);

export const weightLabel = (weight: number): string =>
  /^\d0{7,}$/.test(`${weight}`) ? exponential(weight) : `${weight}`;

export function labelOf(slot: TraceSlot): string {
  if (slot.kind === "unset") return "";
  if (slot.kind === "boolean") return slot.boolean ? "T" : "F";
  if (slot.kind === "record") {
    const fields = slot.items().filter(({ kind }) => kind !== "record" && kind !== "none");
    return fields.slice(0, 3).map(labelOf).join(",");
  }
  const text = repr(slot, LONGEST + 8);
  const isRound = /^-?\d0+$|^1061109567$/.test(text);
  if (
    slot.kind === "integer" &&
    text.length > (isRound || slot.write < 0 ? DIGITS.ofFill : DIGITS.most) &&
    Number.isFinite(slot.number)
  )
    return exponential(slot.number);
  if (slot.kind === "float")
    return Number.isFinite(slot.number) ? `${Number(slot.number.toPrecision(6))}` : text.replace("inf", "∞");
  const bare =
    slot.kind === "text" ? text.replace(/^.|['"]$/g, "").replace(/^\\0$/, "") : text.replaceAll(", ", ",");
  return cut(bare, LONGEST);
}

/** A pair in a cell is changed or read through its own items. */
export function lookOf(slot: TraceSlot): Look {
  const parts = slot.object >= 0 && slot.length <= 4 && slot.kind !== "text" ? slot.items() : [];
  if (slot.justWritten || parts.some((part) => part.justWritten)) return "now";
  if (slot.justRead) return "read";
  return slot.write < 0 || slot.kind === "unset" ? "blank" : "plain";
}

export const cellOf = (slot: TraceSlot): CellValue => ({
  text: labelOf(slot),
  look: lookOf(slot),
  number: slot.number,
  slot,
});

/** A Python string has no slots, but is drawn as if it had. */
const isBareText = (slot: TraceSlot) => slot.kind === "text" && slot.object < 0;

export const lengthOf = (slot: TraceSlot | undefined): number =>
  slot && isBareText(slot) ? textOf(slot).length : (slot?.length ?? 0);

export function cellsOf(slot: TraceSlot | undefined, from: number, count: number): CellValue[] {
  if (!slot || !isBareText(slot)) return slot?.entries(count, from).map((entry) => cellOf(entry.slot)) ?? [];
  return textOf(slot)
    .slice(from, from + count)
    .split("")
    .map((text) => ({ text, look: "plain" }));
}
