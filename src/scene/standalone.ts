import type { Window } from "./camera.ts";
import { PALETTE } from "./palette.ts";
import { rounded, type Scene } from "./scene.ts";
import { markup, type SvgElement, toElements, toSvg, wholeOf } from "./svg.ts";

export const FONTS = { code: "JetBrains Mono", prose: "Vazirmatn", latinProse: "Vazirmatn Latin" };
const MARGIN = 12;

/** What the site's styles do for a picture, written into the picture itself, in the light theme. */
function selfContained({ tag, key, attributes, children }: SvgElement): SvgElement {
  const { class: kind, ...rest } = attributes;
  const coloured = Object.entries(rest).map(([name, value]) => {
    const tone = /^var\(--(\w+)\)$/.exec(String(value))?.[1] as keyof typeof PALETTE | undefined;
    return [name, tone ? PALETTE[tone][0] : value];
  });
  const own = Object.fromEntries(coloured);
  if (typeof children !== "string")
    return { tag, key, attributes: own, children: children?.flatMap(withHalo) };
  if (kind !== "prose") return { tag, key, attributes: own, children };
  const text = /\p{Script=Arabic}/u.test(children) ? `\u2067${children}\u2069` : children;
  return {
    tag,
    key,
    attributes: { ...own, "font-family": `${FONTS.prose}, ${FONTS.latinProse}, sans-serif` },
    children: text,
  };
}

/** Stroked text would be drawn twice, and so copied twice from a PDF. A patch of the halo's colour does as well. */
function withHalo(element: SvgElement): SvgElement[] {
  const { tag, key, attributes, children } = element;
  if (tag !== "text" || !attributes.stroke) return [selfContained(element)];
  const { stroke, "stroke-width": _, ...plain } = attributes;
  const size = Number(plain["font-size"]);
  const circle = {
    cx: plain.x,
    cy: rounded(Number(plain.y) - size * 0.36),
    r: rounded(size * 0.62),
    fill: stroke,
  };
  return [
    selfContained({ tag: "circle", key, attributes: circle }),
    selfContained({ tag, key, attributes: plain, children }),
  ];
}

function svg(scene: Scene, window: Window, background: string): string {
  const [x, y, width, height] = [window.x, window.y, window.width, window.height].map(rounded);
  const style = `font-family="${FONTS.code}, ${FONTS.prose}, DejaVu Sans, monospace" stroke-linecap="round" stroke-linejoin="round"`;
  const body = toElements(scene.marks, window).flatMap(withHalo).map(markup).join("");
  const size = `viewBox="${x} ${y} ${width} ${height}" width="${width}" height="${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${style}>${background}${body}</svg>`;
}

/** The part of a scene in `window`, for a document that has the fonts. */
export function toPrintedSvg(scene: Scene, window: Window): string {
  return svg(scene, window, "");
}

/** A file of its own, on white and with a margin. */
export function toStandaloneSvg(scene: Scene): string {
  const window = {
    ...wholeOf({ width: scene.width + 2 * MARGIN, height: scene.height + 2 * MARGIN }),
    x: -MARGIN,
    y: -MARGIN,
  };
  const size = `width="${rounded(window.width)}" height="${rounded(window.height)}"`;
  return svg(scene, window, `<rect x="${-MARGIN}" y="${-MARGIN}" ${size} fill="${PALETTE.card[0]}"/>`);
}

/** A file that shows as an image, and that a page can take in as it is once its `style` is dropped. */
export function toFigureFile(scene: Scene, label: string): string {
  const drawing = toSvg(scene, label);
  const tones = Object.entries(PALETTE).filter(([name]) => drawing.includes(`--${name})`));
  const colours = tones.map(([name, [light]]) => `--${name}:${light};`).join("");
  const style = `svg{${colours}font-family:monospace;stroke-linecap:round}text{paint-order:stroke}.prose{font-family:sans-serif}`;
  return drawing.replace(">", () => ` xmlns="http://www.w3.org/2000/svg"><style>${style}</style>`);
}

/** The attributes of the `img` that shows such a file. */
export const imageOf = ({ width, height }: Scene) =>
  ({ class: "drawing", loading: "lazy", width: Math.round(width), height: Math.round(height) }) as const;
