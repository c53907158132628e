// A picture's elements, drawn on a canvas as a browser draws them in SVG.
import type { SvgElement } from "../../scene/svg.ts";

const ALIGNMENTS: Record<string, CanvasTextAlign> = { start: "left", middle: "center", end: "right" };

export const numbersIn = (text: unknown): number[] =>
  (`${text}`.match(/-?[\d.]+(e[+-]?\d+)?/g) ?? []).map(Number);

/** Replaces `var(--name)` with what the page's styles make it. */
export function pageVariables(): (value: unknown) => string {
  const [style, known] = [getComputedStyle(document.documentElement), new Map<unknown, string>()];
  return (value = "none") => {
    const found =
      known.get(value) ?? `${value}`.replace(/var\((.*)\)/, (_, name) => style.getPropertyValue(name));
    known.set(value, found);
    return found;
  };
}

export const fontOf = ({ attributes }: SvgElement, resolved: (value: string) => string): string =>
  `${attributes["font-weight"] ?? 400} ${attributes["font-size"]}px ${resolved(attributes.class === "prose" ? "var(--prose)" : "var(--mono)")}`;

/** A `Path2D` is dear, so only a path gets one. The rest become the pen's own path. */
function outline(pen: CanvasRenderingContext2D, { tag, attributes }: SvgElement): [Path2D] | [] {
  const { d, x, y, width, height, rx = 0, cx, cy, r } = attributes;
  if (tag === "path") return [new Path2D(d as string)];
  pen.beginPath();
  if (tag === "circle") pen.arc(Number(cx), Number(cy), Math.max(0, Number(r)), 0, 2 * Math.PI);
  else pen.roundRect(Number(x), Number(y), Number(width), Number(height), Number(rx));
  return [];
}

export function paint(pen: CanvasRenderingContext2D, elements: readonly SvgElement[]): void {
  const resolved = pageVariables();
  Object.assign(pen, { lineCap: "round", lineJoin: "round", textRendering: "geometricPrecision" });
  // Setting one is dear, even to the value that it has.
  const set: Record<string, unknown> = {};
  const use = (name: keyof CanvasRenderingContext2D, value: unknown) => {
    if (set[name] !== value) Object.assign(pen, { [name]: value });
    set[name] = value;
  };
  function draw(element: SvgElement): void {
    const { attributes, children } = element;
    if (typeof children === "object") {
      const [x = 0, y = 0] = numbersIn(attributes.transform);
      pen.translate(x, y);
      children.forEach(draw);
      pen.translate(-x, -y);
      return;
    }
    const [fill, stroke] = [resolved(attributes.fill), resolved(attributes.stroke)];
    const [isFilled, isStroked] = [fill !== "none", stroke !== "none"];
    if (isFilled) use("fillStyle", fill);
    if (isStroked) {
      use("strokeStyle", stroke);
      use("lineWidth", Number(attributes["stroke-width"]));
      pen.setLineDash(numbersIn(attributes["stroke-dasharray"]));
    }
    if (children === undefined) {
      const path = outline(pen, element) as [Path2D];
      if (isFilled) pen.fill(...path);
      if (isStroked) pen.stroke(...path);
      return;
    }
    use("font", fontOf(element, resolved));
    use(
      "direction",
      attributes.class === "prose" && /^\P{L}*\p{Script=Arabic}/u.test(children) ? "rtl" : "ltr",
    );
    use("textAlign", ALIGNMENTS[attributes["text-anchor"] ?? "start"]);
    if (isStroked) pen.strokeText(children, Number(attributes.x), Number(attributes.y));
    if (isFilled) pen.fillText(children, Number(attributes.x), Number(attributes.y));
  }
  elements.forEach(draw);
}
