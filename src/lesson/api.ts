// What a `lesson.ts` gets from "gaam". It runs in a browser too, so nothing here may need Node.
export { type Saying, say, type Values } from "../locale/phrase.ts";
export { beside, caption, stacked } from "../scene/arrange.ts";
export type { Box, Mark, Point, Scene, Target, Tone } from "../scene/scene.ts";
export { textWidth } from "../scene/scene.ts";
export type { Frame } from "../trace/frame.ts";
export type { Moment } from "../trace/moment.ts";
export type { Slot, ValueKind } from "../trace/slot.ts";
export type { Look } from "../views/cells.ts";
export { type Edge, type EdgeLook, graph } from "../views/graph.ts";
export { row } from "../views/row.ts";
export { table } from "../views/table.ts";
export { defineLesson, type Failure, type Lesson, type Now, type PictureContext } from "./define.ts";
export { edgeList, integer } from "./fields.ts";
export { onCall, onFinish, onLastStep, onPassEnd, onWrite } from "./triggers.ts";
