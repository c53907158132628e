/**
 * A colour, by what it means; the theme says what it looks like. `now` is "now, or just changed",
 * `read` "just read", `done` "finished" and `bad` an invariant's culprit. A `…Ink` tone is for text
 * and lines, and `nowFill` goes behind `onNow` text.
 */
export type Tone =
  | "ink"
  | "muted"
  | "line"
  | "card"
  | "blank"
  | "cell"
  | "done"
  | "shade"
  /** A chessboard's squares: `black` is the darker in both themes. */
  | "black"
  | "white"
  | "now"
  | "nowInk"
  | "nowFill"
  | "nowSoft"
  | "onNow"
  | "read"
  | "readInk"
  | "bad"
  | `group${0 | 1 | 2 | 3 | 4 | 5}`;

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Paint {
  /** Marks that keep an id from step to step move and fade instead of jumping. */
  readonly id?: string;
  /** The slot that a rectangle or a circle stands for. Pressing it asks where that value came from. */
  readonly place?: { readonly owner: number; readonly key: number };
  readonly fill?: Tone;
  readonly stroke?: Tone;
  readonly strokeWidth?: number;
  readonly dashed?: boolean;
  /** The stroke keeps its width on screen, however far the picture is shrunk or zoomed. */
  readonly steady?: boolean;
}

export interface RectMark extends Box, Paint {
  readonly shape: "rect";
  readonly radius?: number;
}

export interface CircleMark extends Point, Paint {
  readonly shape: "circle";
  readonly radius: number;
}

export interface PathMark extends Paint {
  readonly shape: "path";
  /** SVG path data. */
  readonly path: string;
  /** A box that holds it, so that a long path can be left out when it is not in view. */
  readonly bounds?: Box;
}

/** Its point is the middle of the line's height. A `stroke` is a halo behind it. */
export interface TextMark extends Point, Paint {
  readonly shape: "text";
  readonly text: string;
  readonly size: number;
  readonly align?: "left" | "centre" | "right";
  readonly bold?: boolean;
  /** Words in the reader's language, as opposed to code and values. */
  readonly prose?: boolean;
}

/** Marks moved, as a whole, to a point. */
export interface GroupMark extends Point {
  readonly shape: "group";
  readonly marks: readonly Mark[];
}

export type Mark = RectMark | CircleMark | PathMark | TextMark | GroupMark;

type Plain = number | string | readonly Plain[] | { readonly [key: string]: Plain };

/** A part of a picture that can be picked as an answer. Its name is shown as code, so it should read well: `3`, `(2, 5)`. */
export interface Spot extends Box {
  readonly name: string;
}

/** A part of a picture that answers a click. */
export interface Target extends Box {
  readonly label: string;
  readonly action:
    | { readonly step: number }
    /** Sets inputs to these values. */
    | { readonly input: Readonly<Record<string, Plain>> }
    /** Sets the inputs named `row` and `column` to the cell that was picked. */
    | { readonly rows: number; readonly columns: number; readonly row: string; readonly column: string };
}

/** A picture, as plain data. Its size should be the same at every step of a run. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  readonly marks: readonly Mark[];
  readonly targets?: readonly Target[];
  readonly spots?: readonly Spot[];
  /** What to keep in view when the reader has zoomed in. */
  readonly focus?: Box | undefined;
  /** It means nothing unless its text can be read, so when large it opens zoomed in on its focus. */
  readonly mustBeLegible?: boolean;
  /** The picture for a terminal: tables of text. */
  readonly tables?: readonly (readonly (readonly string[])[])[];
}

/** The width of monospaced text. */
export const textWidth = (text: string, size: number): number => text.length * size * 0.6;

export const rounded = (value: number): number => Math.round(value * 100) / 100;

/** As a path spells it. */
export const pathPoint = ({ x, y }: Point): string => `${rounded(x)} ${rounded(y)}`;
