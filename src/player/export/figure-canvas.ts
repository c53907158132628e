// An SVG image loads its fonts in its own time and never says when, so a figure is drawn here, element by element.
import { FONTS } from "../../scene/standalone.ts";
import type { SvgElement } from "../../scene/svg.ts";
import { fontOf, numbersIn, pageVariables, paint } from "../core/paint.ts";

/** Most browsers refuse a canvas much larger than this. */
const LARGEST = 4096;
const SCALE = 3;

function elementOf(node: Element): SvgElement {
  const tag = node.tagName as SvgElement["tag"];
  const attributes = Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value]));
  if (attributes["font-family"]?.startsWith(FONTS.prose)) attributes.class = "prose";
  const children =
    tag === "g" ? [...node.children].map(elementOf) : tag === "text" ? node.textContent : undefined;
  return { tag, key: "", attributes, children };
}

/** Of an SVG that `scene/standalone.ts` made. */
export async function figureCanvas(source: string): Promise<HTMLCanvasElement> {
  const svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  const resolved = pageVariables();
  const fonts = new Set([...svg.querySelectorAll("text")].map((text) => fontOf(elementOf(text), resolved)));
  const characters = [...new Set(svg.textContent)].join("");
  await Promise.all([...fonts].map((font) => document.fonts.load(font, characters)));
  const [x = 0, y = 0, width = 1, height = 1] = numbersIn(svg.getAttribute("viewBox"));
  const scale = Math.min(SCALE, LARGEST / Math.max(width, height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(width * scale);
  canvas.height = Math.round(height * scale);
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.scale(canvas.width / width, canvas.height / height);
  pen.translate(-x, -y);
  paint(pen, [...svg.children].map(elementOf));
  return canvas;
}
