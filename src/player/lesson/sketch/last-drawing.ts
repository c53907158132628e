import * as v from "valibot";
import type { Point } from "../../../scene/scene.ts";
import type { Input, Sketch } from "../../../worker/lesson-service.ts";
import { recall, remember } from "../../storage/tab-storage.ts";

export interface KeptDrawing {
  readonly value: Input[string];
  /** Of a graph's vertices. */
  readonly places?: readonly Point[] | undefined;
}

const number = v.number();
const VALUES = {
  bars: v.array(number),
  intervals: v.array(v.array(number)),
  graph: v.object({ vertexCount: number, list: v.array(v.tuple([number, number, number])) }),
};
const Places = v.optional(v.array(v.object({ x: number, y: number })));

/** A page has one lesson. This outlives its board, and stands in where storage is denied. */
let last: KeptDrawing | undefined;

/** What the reader last drew for a lesson in this tab, whether or not it was run. */
export function lastDrawing(slug: string, kind: Sketch["as"]): KeptDrawing | undefined {
  last ??= recall(`drawing.${slug}`, v.object({ value: VALUES[kind], places: Places }));
  return last;
}

export function keepDrawing(slug: string, drawing: KeptDrawing): void {
  last = drawing;
  remember(`drawing.${slug}`, drawing);
}
