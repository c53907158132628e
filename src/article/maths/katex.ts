// The one reader of TeX, for the page and for paper alike, so that they cannot understand a formula differently.
import katex, { type KatexOptions } from "katex";
import type { MathsRow } from "./tree.ts";

interface MathmlNode {
  readonly children: readonly MathmlNode[];
  toText(): string;
}

/** What KaTeX exports for extensions, and leaves out of its types. */
const inner = katex as unknown as {
  __parse(tex: string, options: KatexOptions): MathsRow;
  __renderToDomTree(tex: string, options: KatexOptions): MathmlNode;
  __defineSymbol(mode: string, font: string, group: string, character: string, name: string): void;
  __setFontMetrics(font: string, metrics: Record<number, readonly number[]>): void;
};

export const PERSIAN = /^[\u0600-\u06ff\u200c-\u200f«»]/;

/** KaTeX would give Persian no height, and a warning for each letter. `maths.css` gives this font its face. */
function teachPersian(): void {
  const points = Array.from({ length: 0x2010 }, (_, point) => point).filter((point) =>
    PERSIAN.test(String.fromCharCode(point)),
  );
  const characters = points.map((point) => String.fromCharCode(point));
  const [depth, height, width] = [0.2, 0.7, 0.5];
  const metrics = Object.fromEntries(
    points.map((point) => [
      point,
      [/\p{Nd}/u.test(String.fromCharCode(point)) ? 0 : depth, height, 0, 0, width],
    ]),
  );
  for (const face of ["Regular", "Bold", "Italic", "BoldItalic"])
    inner.__setFontMetrics(`fa-${face}`, metrics);
  for (const mode of ["math", "text"])
    for (const character of characters) inner.__defineSymbol(mode, "fa", "textord", character, character);
}
teachPersian();

export const mathsHtml = (tex: string, displayMode: boolean): string =>
  katex.renderToString(tex, { displayMode, strict: false });

export const parseMaths = (tex: string, displayMode: boolean): MathsRow =>
  inner.__parse(tex, { displayMode, strict: false });

/** The characters that a piece of TeX stands for: `α` for `\alpha`. */
export function spelling(tex: string): string {
  const [math] = inner.__renderToDomTree(tex, { output: "mathml", strict: false }).children;
  // Its second part repeats the TeX.
  return math?.children[0]?.children[0]?.toText() ?? "";
}
