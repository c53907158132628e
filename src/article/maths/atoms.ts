import { literal } from "../literal.ts";
import type { Length, Style } from "./tree.ts";

/** TeX's classes, which decide the space between neighbours. A `gap` has no say in that. */
export type AtomKind = "ord" | "op" | "bin" | "rel" | "open" | "close" | "punct" | "inner" | "gap";

/** One piece of a row, as code for `print/maths.typ`. */
export interface Atom {
  readonly kind: AtomKind;
  readonly code: string;
  /** If it is a single sign, which. */
  readonly sign?: string;
}

/** What a piece inherits from those around it. */
export interface Setting {
  readonly style: Style;
  /** Names from `faces` in `print/maths.typ`, for maths and for text. */
  readonly faces: readonly string[];
  readonly textFaces: readonly string[];
  /** Relative to the article's text. */
  readonly size: number;
  /** The article's next equation number. */
  readonly nextNumber: () => number;
}

/** TeX that the page can show, but paper cannot. */
export class Unprintable extends Error {}

export const isSmall = (style: Style): boolean => style === "script" || style === "scriptscript";

export const joined = (codes: readonly string[]): string =>
  codes.length === 1 ? (codes[0] as string) : `row(${codes.join(",")})`;

export const call = (name: string, ...values: readonly string[]): string => `${name}(${values.join(",")})`;

export const inFaces = (name: "sign" | "words", text: string, faces: readonly string[]): string =>
  call(name, ...[text, ...faces].map(literal));

const POINTS: Record<string, number> = {
  em: 10,
  ex: 4.31,
  mu: 10 / 18,
  pt: 1,
  bp: 1.004,
  px: 1.004,
  mm: 2.845,
  cm: 28.45,
  in: 72.27,
  pc: 12,
  dd: 1.07,
  cc: 12.84,
  nd: 1.067,
  nc: 12.8,
  sp: 1 / 65536,
};

/** As on the page, even absolute units follow the text's size. */
export const ems = ({ number, unit }: Length): number => (number * (POINTS[unit] ?? 1)) / 10;
export const em = (count: number): string => `${count.toFixed(3)}em`;

/** TeX's spaces in eighteenths of an em, by the kinds on the left and on the right. */
const SPACES: Partial<Record<AtomKind, Partial<Record<AtomKind, number>>>> = {
  ord: { op: 3, bin: 4, rel: 5, inner: 3 },
  op: { ord: 3, op: 3, rel: 5, inner: 3 },
  bin: { ord: 4, op: 4, open: 4, inner: 4 },
  rel: { ord: 5, op: 5, open: 5, inner: 5 },
  close: { op: 3, bin: 4, rel: 5, inner: 3 },
  punct: { ord: 3, op: 3, rel: 5, open: 3, close: 3, punct: 3, inner: 3 },
  inner: { ord: 3, op: 3, bin: 4, rel: 5, open: 3, punct: 3, inner: 3 },
};

/** A row with TeX's spaces in it. Typst has rules of its own, which would differ from the page's. */
export function spaced(atoms: readonly Atom[], style: Style): Atom[] {
  let left: AtomKind | undefined;
  return atoms.flatMap((atom, index): Atom[] => {
    if (atom.kind === "gap") return [atom];
    const right = atoms.find((each, at) => at > index && each.kind !== "gap")?.kind;
    const lacksOperand =
      ["bin", "op", "rel", "open", "punct"].includes(left ?? "open") ||
      ["rel", "close", "punct"].includes(right ?? "close");
    const kind = atom.kind === "bin" && lacksOperand ? "ord" : atom.kind;
    const isKept = !isSmall(style) || kind === "op" || (left === "op" && kind === "ord");
    const space = left && isKept && SPACES[left]?.[kind];
    left = kind;
    return [...(space ? [{ kind: "gap", code: call("h", em(space / 18)) } as const] : []), { ...atom, kind }];
  });
}
