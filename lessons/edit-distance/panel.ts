// Alignments, drawn as two lines of letters.
import { cellMarks, type Look, type Mark, type Scene } from "gaam";
import type { Column } from "./alignments.ts";

export interface Strip {
  readonly name: string;
  /** Its cost, or the sum that gives it. */
  readonly cost: string;
  readonly columns?: readonly (Column & { readonly look: Look })[];
  /** Two words that are not aligned yet. */
  readonly words?: readonly [string, string];
  readonly isBest?: boolean;
}

const PITCH = 21;
const LETTER = 21;
const HEIGHT = 82;

function stripMarks(strip: Strip, y: number, width: number): Mark[] {
  const { name, cost, words = [], isBest = false } = strip;
  const columns = strip.columns?.slice(-Math.floor(width / PITCH)) ?? [];
  const label = { shape: "text", y: y + 14, bold: isBest, fill: isBest ? "nowInk" : "ink" } as const;
  const letters = columns.flatMap(({ edit, top, bottom, look }, at): Mark[] => {
    // Ends line up, since it is by their last columns that alignments are told apart.
    const x = width - 5 - (columns.length - at) * PITCH;
    const box = (line: number) => ({ x, y: y + 26 + line * LETTER, width: PITCH - 2, height: LETTER - 1 });
    const charge: Mark = {
      shape: "path",
      path: `M${x + 2} ${y + 71}h${PITCH - 6}`,
      stroke: "ink",
      strokeWidth: 2.5,
    };
    return [
      ...[top, bottom].flatMap((letter, line) =>
        cellMarks(`${y}:${columns.length - at}:${line}`, box(line), letter || "-", look, 15),
      ),
      ...(edit === "K" ? [] : [charge]),
    ];
  });
  const frame = { x: 1, y: y + 1, width: width - 2, height: HEIGHT - 6, radius: 8 };
  return [
    { shape: "rect", ...frame, stroke: isBest ? "now" : "shade", strokeWidth: isBest ? 2.5 : 1 },
    { ...label, x: 42, text: name, size: 14, prose: true },
    { ...label, x: width - 8, text: cost, size: 15, align: "right" },
    ...letters,
    ...words.map((text, line): Mark => {
      const place = { x: width - 8, y: y + 36 + line * LETTER };
      return { shape: "text", ...place, text, size: 15, align: "right", fill: "muted" };
    }),
  ];
}

/** There is always room for three, each of `most` columns. */
export function panel(strips: readonly Strip[], most: number): Scene {
  const width = Math.max(8, most) * PITCH + 12;
  return {
    width,
    height: 3 * HEIGHT,
    marks: strips.flatMap((strip, at) => stripMarks(strip, at * HEIGHT, width)),
    tables: strips
      .filter(({ columns }) => columns?.length)
      .map(({ name, cost, columns = [] }) => [
        [name, ...columns.map(({ top }) => top || "-")],
        [cost, ...columns.map(({ bottom }) => bottom || "-")],
      ]),
  };
}
