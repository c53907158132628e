// An SVG image loads its fonts in its own time and never says when, so a figure is drawn here, element by element.
import { FONTS } from "../../scene/standalone.ts";

/** Most browsers refuse a canvas much larger than this. */
const LARGEST = 4096;
const SCALE = 3;
const ALIGNMENTS: Record<string, CanvasTextAlign> = { start: "left", middle: "center", end: "right" };

const numbersIn = (element: Element, name: string) =>
  (element.getAttribute(name)?.match(/-?[\d.]+(e[+-]?\d+)?/g) ?? []).map(Number);
const numberIn = (element: Element, name: string) => numbersIn(element, name)[0] ?? 0;

/** The page's own font for a label. */
function fontOf(text: Element): string {
  const kind = text.getAttribute("font-family")?.startsWith(FONTS.prose) ? "--prose" : "--mono";
  const family = getComputedStyle(document.documentElement).getPropertyValue(kind);
  return `${text.getAttribute("font-weight") ?? 400} ${numberIn(text, "font-size")}px ${family}`;
}

function outlineOf(shape: Element): Path2D {
  const of = (name: string) => numberIn(shape, name);
  const path = new Path2D(shape.getAttribute("d") ?? "");
  if (shape.tagName === "circle") path.arc(of("cx"), of("cy"), Math.max(0, of("r")), 0, 2 * Math.PI);
  if (shape.tagName === "rect") path.roundRect(of("x"), of("y"), of("width"), of("height"), of("rx"));
  return path;
}

function draw(pen: CanvasRenderingContext2D, element: Element): void {
  const [fill, stroke] = ["fill", "stroke"].map((name) => element.getAttribute(name)?.replace("none", ""));
  pen.save();
  if (fill) pen.fillStyle = fill;
  if (element.tagName === "g") {
    const [x = 0, y = 0] = numbersIn(element, "transform");
    pen.translate(x, y);
    for (const child of element.children) draw(pen, child);
  } else if (element.tagName === "text") {
    pen.font = fontOf(element);
    pen.textAlign = ALIGNMENTS[element.getAttribute("text-anchor") ?? ""] ?? "left";
    if (fill) pen.fillText(element.textContent, numberIn(element, "x"), numberIn(element, "y"));
  } else {
    const outline = outlineOf(element);
    if (fill) pen.fill(outline);
    pen.lineWidth = numberIn(element, "stroke-width");
    pen.setLineDash(numbersIn(element, "stroke-dasharray"));
    pen.strokeStyle = stroke || "transparent";
    pen.stroke(outline);
  }
  pen.restore();
}

/** Of an SVG that `scene/standalone.ts` made. */
export async function figureCanvas(source: string): Promise<HTMLCanvasElement> {
  const svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  const fonts = new Set([...svg.querySelectorAll("text")].map(fontOf));
  const characters = [...new Set(svg.textContent)].join("");
  await Promise.all([...fonts].map((font) => document.fonts.load(font, characters)));
  const [x = 0, y = 0, width = 1, height = 1] = numbersIn(svg, "viewBox");
  const scale = Math.min(SCALE, LARGEST / Math.max(width, height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(width * scale);
  canvas.height = Math.round(height * scale);
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  Object.assign(pen, {
    direction: "ltr",
    lineCap: "round",
    lineJoin: "round",
    textRendering: "geometricPrecision",
  });
  pen.scale(canvas.width / width, canvas.height / height);
  pen.translate(-x, -y);
  for (const element of svg.children) draw(pen, element);
  return canvas;
}
