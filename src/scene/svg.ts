import type { Size, Window } from "./camera.ts";
import { type Placed, placesIn } from "./places.ts";
import {
  type Box,
  type Mark,
  type Paint,
  rounded,
  type Scene,
  type Target,
  type TextMark,
  type Tone,
} from "./scene.ts";

export interface SvgElement {
  readonly tag: "rect" | "circle" | "path" | "text" | "g";
  readonly key: string;
  readonly attributes: Readonly<Record<string, string | number | undefined>>;
  readonly children?: readonly SvgElement[] | string;
}

/** Smaller text is only noise, and a large board has thousands of labels. */
const SMALLEST_TEXT_PIXELS = 4.5;
const MARGIN = 100;
const ANCHORS = { left: "start", centre: "middle", right: "end" };

const colour = (tone: Tone | undefined) => (tone ? `var(--${tone})` : "none");

function paint(
  { fill, stroke, strokeWidth = 1, dashed, steady }: Paint,
  { scale }: Window,
): SvgElement["attributes"] {
  const width = steady ? strokeWidth / scale : strokeWidth;
  return {
    fill: colour(fill),
    ...(stroke && { stroke: colour(stroke), "stroke-width": rounded(width) }),
    ...(dashed && { "stroke-dasharray": `${rounded(width * 3)} ${rounded(width * 3)}` }),
  };
}

function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** With room for its stroke, and for a drag to show it before the next picture comes. */
const grown = ({ x, y, width, height }: Box): Box => ({
  x: x - MARGIN,
  y: y - MARGIN,
  width: width + 2 * MARGIN,
  height: height + 2 * MARGIN,
});

function isLegible({ x, y, size, text }: TextMark, window: Window): boolean {
  if (size * window.scale < SMALLEST_TEXT_PIXELS) return false;
  const reach = size * text.length;
  return overlaps({ x: x - reach, y: y - size, width: 2 * reach, height: 2 * size }, window);
}

function elementOf(mark: Mark, key: string, window: Window): SvgElement {
  if (mark.shape === "path")
    return { tag: "path", key, attributes: { d: mark.path, ...paint(mark, window) } };
  const [x, y] = [rounded(mark.x), rounded(mark.y)];
  switch (mark.shape) {
    case "group": {
      const children = toElements(mark.marks, { ...window, x: window.x - x, y: window.y - y });
      return { tag: "g", key, attributes: { transform: `translate(${x} ${y})` }, children };
    }
    case "circle":
      return {
        tag: "circle",
        key,
        attributes: { cx: x, cy: y, r: rounded(mark.radius), ...paint(mark, window) },
      };
    case "rect": {
      const size = { width: rounded(mark.width), height: rounded(mark.height), rx: mark.radius };
      return { tag: "rect", key, attributes: { x, y, ...size, ...paint(mark, window) } };
    }
    case "text": {
      const attributes = {
        x,
        y: rounded(y + mark.size * 0.36),
        "font-size": rounded(mark.size),
        "font-weight": mark.bold ? 700 : undefined,
        "text-anchor": ANCHORS[mark.align ?? "centre"],
        class: mark.prose ? "prose" : undefined,
        ...paint({ fill: "ink", strokeWidth: mark.size / 3, ...mark }, window),
      };
      return { tag: "text", key, attributes, children: mark.text };
    }
  }
}

/** The SVG for marks, without what could not be seen or read in `window`. */
export function toElements(marks: readonly Mark[], window: Window): SvgElement[] {
  const elements: SvgElement[] = [];
  let unnamed = 0;
  for (const mark of marks) {
    if (mark.shape === "text" && !isLegible(mark, window)) continue;
    if (mark.shape === "rect" && mark.id && !overlaps(grown(mark), window)) continue;
    if (mark.shape === "path" && mark.bounds && !overlaps(mark.bounds, window)) continue;
    // An id may be a bare number too, and two marks with one key could leave a stale one on show.
    elements.push(elementOf(mark, ("id" in mark && mark.id) || `#${unnamed++}`, window));
  }
  return elements;
}

export function wholeOf({ width, height }: Size, scale = 1): Window {
  return { x: 0, y: 0, width, height, scale };
}

const escaped = (text: string) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

export function markup({ tag, attributes, children = [] }: SvgElement): string {
  const pairs = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const inside = typeof children === "string" ? escaped(children) : children.map(markup).join("");
  return `<${tag}${pairs.map(([name, value]) => ` ${name}="${escaped(String(value))}"`).join("")}>${inside}</${tag}>`;
}

/** For a page that has the site's styles, which give the tones their colours. */
export function toSvg(scene: Scene, label: string): string {
  const [width, height] = [rounded(scene.width), rounded(scene.height)];
  const body = toElements(scene.marks, wholeOf(scene)).map(markup).join("");
  const size = `viewBox="0 0 ${width} ${height}" width="${width}" height="${height}"`;
  return `<svg class="scene" ${size} role="img" aria-label="${escaped(label)}">${body}</svg>`;
}

/** The part of a scene that is on show, ready for a page. */
export interface Drawing extends Size {
  readonly elements: readonly SvgElement[];
  readonly targets: readonly Target[];
  readonly places: readonly Placed[];
}

export function drawingOf(scene: Scene, window = wholeOf(scene)): Drawing {
  const { width, height, marks, targets = [] } = scene;
  return {
    width,
    height,
    elements: toElements(marks, window),
    targets,
    places: placesIn(marks).filter((place) => overlaps(place, window)),
  };
}
