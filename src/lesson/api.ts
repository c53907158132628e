// What a `lesson.ts` gets from "gaam". It runs in a browser too, so nothing here may need Node.
export { type Saying, say, type Values } from "../locale/phrase.ts";
export { beside, caption, compose, stacked } from "../scene/arrange.ts";
export { arrow } from "../scene/arrow.ts";
export { centreOf } from "../scene/camera.ts";
export type { Box, Mark, Point, Scene, Spot, Target, Tone } from "../scene/scene.ts";
export { textWidth } from "../scene/scene.ts";
export type { Frame } from "../trace/frame.ts";
export type { Moment } from "../trace/moment.ts";
export type { Slot, ValueKind } from "../trace/slot.ts";
export { type Arc, withArcs } from "../views/arcs.ts";
export { type ArrayItem, array, drawSpan, type Span } from "../views/array.ts";
export { type Bar, bars } from "../views/bars.ts";
export { AXES, board, type Square } from "../views/board.ts";
export { type Branch, nodeMarks, nodeWidth } from "../views/branches.ts";
export { type Cell, cellMarks, type Look, spotAt } from "../views/cells.ts";
export { fenwick } from "../views/fenwick.ts";
export { forest } from "../views/forest.ts";
export { COMPACT_MARGIN, type Edge, type EdgeLook, graph } from "../views/graph.ts";
export { grid, type Pointer } from "../views/grid.ts";
export { bipartite, flows, layered } from "../views/layered.ts";
export { type LinkedNode, linked } from "../views/linked.ts";
export { plane } from "../views/plane.ts";
export { plot, type Series } from "../views/plot.ts";
export { row } from "../views/row.ts";
export { type Segment, segments } from "../views/segments.ts";
export { around, grown, Sheet, spanning } from "../views/sheet.ts";
export { table } from "../views/table.ts";
export { aligned, type Entry, indexedTable, ledger } from "../views/text.ts";
export { type Interval, timeline } from "../views/timeline.ts";
export { binaryTree, heapTree, type TreeBranch, trees, trie } from "../views/trees.ts";
export type {
  Ask,
  Check,
  Failure,
  Lesson,
  LessonDefinition,
  Now,
  Picture,
  PictureContext,
  Spend,
} from "./define.ts";
export { defineLesson } from "./define.ts";
export { type EdgeList, edgeList, edgesOf } from "./edge-list.ts";
export { integer, text, word } from "./fields.ts";
export * from "./graphs.ts";
export { integerList, type Rows, rowList } from "./lists.ts";
export * from "./numbers.ts";
export type { Question } from "./question.ts";
export * from "./ranges.ts";
export * from "./rooted-tree.ts";
export * from "./shorthand.ts";
export { onCall, onComputed, onFinish, onLastStep, onPassEnd, onWrite } from "./triggers.ts";
