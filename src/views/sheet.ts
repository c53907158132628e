import { compose } from "../scene/arrange.ts";
import { arrow } from "../scene/arrow.ts";
import type { Box, Mark, Paint, Point, Scene, Spot, Target, TextMark, Tone } from "../scene/scene.ts";
import { type Cell, cellMarks } from "./cells.ts";

export type TextStyle = Partial<Omit<TextMark, "shape" | "x" | "y" | "text">>;

/** A box that may keep an id from step to step, and have other corners than a cell's. */
type Area = Box & { readonly id?: string; readonly radius?: number };

const FONT = 15;

export const grown = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** From one box's top left to another's bottom right. */
export const spanning = ({ x, y }: Box, last: Box): Box => ({
  x,
  y,
  width: last.x + last.width - x,
  height: last.y + last.height - y,
});

export const around = ({ x, y }: Point, width: number, height = width): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

/** A scene to draw on. What is drawn later lies on top. */
export class Sheet implements Scene {
  readonly marks: Mark[] = [];
  readonly targets: Target[] = [];
  spots: Spot[] = [];
  tables: NonNullable<Scene["tables"]> = [];
  focus: Box | undefined;
  mustBeLegible = false;
  readonly #boxes = new Map<string, Box>();

  constructor(
    public width = 0,
    public height = 0,
  ) {}

  /** Where the item of an id is. One that is not there has an empty box. */
  boxOf(id: string | number): Box {
    return this.#boxes.get(`${id}`) ?? { x: 0, y: 0, width: 0, height: 0 };
  }

  cell(id: string | number, box: Box, cell: Cell, size = FONT): void {
    this.place(id, box, cell);
    this.marks.push(...cellMarks(cell.id ?? `${id}`, box, cell.text, cell.look, size, cell));
  }

  /** Notes where an item is, without drawing it. The first that is `now` or `bad` becomes the focus. */
  place(id: string | number, box: Box, { look, name, click }: Pick<Cell, "look" | "name" | "click">): void {
    this.#boxes.set(`${id}`, box);
    if (name !== undefined) this.spots.push({ name, ...box });
    if (click) this.targets.push({ ...box, ...click });
    if (look === "now" || look === "bad") this.focus ??= box;
  }

  /** Code or a value, centred on its point unless the style aligns it. */
  text(x: number, y: number, text: string | number, fill: Tone = "ink", style: TextStyle = {}): void {
    this.marks.push({ shape: "text", x, y, text: `${text}`, size: FONT, fill, ...style });
  }

  /** Words in the reader's language. */
  words(x: number, y: number, text: string, fill: Tone = "muted", style: TextStyle = {}): void {
    this.text(x, y, text, fill, { prose: true, ...style });
  }

  /** SVG path data, or points to join. */
  line(path: string | readonly Point[], stroke: Tone, strokeWidth = 1, dashed = false): void {
    const data =
      typeof path === "string" ? path : path.map(({ x, y }, at) => `${at ? "L" : "M"}${x} ${y}`).join("");
    this.shape(data, { stroke, strokeWidth, dashed });
  }

  shape(path: string, paint: Paint & { readonly bounds?: Box }): void {
    if (path) this.marks.push({ shape: "path", path, ...paint });
  }

  /** `bend` is how far it bows to its left, as a share of its length. */
  arrow(from: Point, to: Point, tone: Tone, bend = 0): void {
    this.marks.push(...arrow(from, to, tone, bend));
  }

  dot({ x, y }: Point, radius: number, fill: Tone, paint: Paint = {}): void {
    this.marks.push({ shape: "circle", x, y, radius, fill, ...paint });
  }

  patch(box: Area, fill: Tone | undefined, paint: Paint = {}): void {
    this.marks.push({ shape: "rect", radius: 6, ...box, fill, ...paint });
  }

  outline(box: Area, stroke: Tone, strokeWidth = 1, dashed = false): void {
    this.patch(box, undefined, { stroke, strokeWidth, dashed });
  }

  /** A patch under all that is there. */
  backdrop(box: Area, fill: Tone): void {
    this.marks.unshift({ shape: "rect", radius: 8, ...box, fill });
  }

  /** Puts the text on top, so that no line strikes it out. */
  raiseText(): this {
    this.marks.sort((a, b) => Number(a.shape === "text") - Number(b.shape === "text"));
    return this;
  }

  /** Adds a scene, by default below the rest, and grows to hold it. */
  put(scene: Scene, x = 0, y = this.height): this {
    const placed = compose([[scene, { x, y }]]);
    this.width = Math.max(this.width, placed.width);
    this.height = Math.max(this.height, placed.height);
    this.marks.push(...placed.marks);
    this.targets.push(...(placed.targets ?? []));
    this.spots.push(...(placed.spots ?? []));
    this.tables = [...this.tables, ...(placed.tables ?? [])];
    this.focus ??= placed.focus;
    this.mustBeLegible ||= placed.mustBeLegible === true;
    return this;
  }
}
