import { centreOf } from "../scene/camera.ts";
import type { Tone } from "../scene/scene.ts";
import { Sheet } from "./sheet.ts";

/** Joins two items of an array, by their indexes. */
export interface Arc {
  readonly from: number;
  readonly to: number;
  readonly tone: Tone;
  /** An arrow goes over the row if it points right, and otherwise under it. Any other arc is over it. */
  readonly isArrow?: boolean;
  /** Makes it solid, and flat at this height, so that a lower arc within it never touches it. By default it is dashed. */
  readonly height?: number;
}

const CORNER = 12;

function flatArc(left: number, right: number, y: number, height: number): string {
  const [top, corner] = [y - height, Math.min(CORNER, height, (right - left) / 2)];
  const up = `M${left} ${y}V${top + corner}Q${left} ${top} ${left + corner} ${top}`;
  return `${up}H${right - corner}Q${right} ${top} ${right} ${top + corner}V${y}`;
}

/** An array with arcs between its items, in the room that is kept `above` and `below` it. */
export function withArcs(row: Sheet, arcs: readonly Arc[], above: number, below = 0): Sheet {
  const sheet = new Sheet().put(row, 0, above);
  sheet.height += below;
  for (const { from, to, tone, isArrow, height } of arcs) {
    const [tail, tip] = [row.boxOf(from), row.boxOf(to)];
    if (tail.width === 0 || tip.width === 0) continue;
    const [start, end] = [centreOf(tail).x, centreOf(tip).x];
    const [span, isOver] = [Math.max(1, Math.abs(from - to)), from < to];
    // Longer arrows end nearer the middle of a cell, so that they nest.
    const inset = Math.max(0, 16 - 5 * span) * (from <= to ? 1 : -1);
    const y = isOver ? above : above + tail.height + 2;
    const rise = ((isOver ? above : below) - 2) * (1 - 0.68 ** span);
    const bend = (2 * rise) / Math.abs(end - start - 2 * inset);
    if (isArrow) sheet.arrow({ x: start + inset, y }, { x: end - inset, y }, tone, bend);
    else if (height) sheet.line(flatArc(Math.min(start, end), Math.max(start, end), above, height), tone, 2);
    else sheet.line(`M${start} ${above}C${start} 0 ${end} 0 ${end} ${above}`, tone, 1.5, true);
  }
  return sheet;
}
