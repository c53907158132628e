// What a `lesson.ts` gets from "gaam". It runs in a browser too, so nothing here may need Node.
export { type Saying, say, type Values } from "../locale/phrase.ts";
export { beside, caption, compose, stacked } from "../scene/arrange.ts";
export { arrow } from "../scene/arrow.ts";
export type { Box, Mark, Point, Scene, Spot, Target, Tone } from "../scene/scene.ts";
export { textWidth } from "../scene/scene.ts";
export type { Frame } from "../trace/frame.ts";
export type { Moment } from "../trace/moment.ts";
export type { Slot, ValueKind } from "../trace/slot.ts";
export { type ArrayItem, array, type Bar, bars, type Span } from "../views/array.ts";
export { cellMarks, type Look } from "../views/cells.ts";
export { type Branch, forest, nodeMarks, nodeWidth } from "../views/forest.ts";
export { COMPACT_MARGIN, type Edge, type EdgeLook, graph } from "../views/graph.ts";
export { grid, type Pointer } from "../views/grid.ts";
export { row } from "../views/row.ts";
export { table } from "../views/table.ts";
export {
  defineLesson,
  type Failure,
  type Lesson,
  type LessonDefinition,
  type Now,
  type PictureContext,
} from "./define.ts";
export { type EdgeList, edgeList, edgesOf } from "./edge-list.ts";
export { integer, text, word } from "./fields.ts";
export { integerList, type Rows, rowList } from "./lists.ts";
export type { Question } from "./question.ts";
export { onCall, onComputed, onFinish, onLastStep, onPassEnd, onWrite } from "./triggers.ts";
