// KaTeX's parse tree, as far as printing reads it. KaTeX may change it, so package.json pins the version.

export interface Length {
  readonly number: number;
  readonly unit: string;
}

export type Style = "display" | "text" | "script" | "scriptscript";
export type Row = readonly TexNode[];

export interface TexSymbol {
  readonly type: "mathord" | "textord" | "spacing" | "atom";
  readonly mode: "math" | "text";
  /** A character, or a command such as `\alpha`. */
  readonly text: string;
  readonly family?: "bin" | "rel" | "open" | "close" | "punct" | "inner";
}

export interface TexArray {
  readonly type: "array";
  readonly body: readonly Row[];
  readonly cols?: readonly (
    | { type: "separator" }
    | { type: "align"; align: string; pregap?: number; postgap?: number }
  )[];
  readonly colSeparationType?: string;
  readonly hskipBeforeAndAfter?: boolean;
  readonly addJot?: boolean;
  readonly arraystretch: number;
  readonly rowGaps: readonly (Length | null)[];
  readonly hLinesBeforeRow: readonly (readonly boolean[])[];
  /** For each row, its `\tag`, or whether it takes the next number. */
  readonly tags?: readonly (boolean | Row)[];
}

export interface TexScripts {
  readonly type: "supsub";
  readonly base?: TexNode | null;
  readonly sup?: TexNode;
  readonly sub?: TexNode;
}

export type TexNode =
  | TexSymbol
  | TexArray
  | TexScripts
  | { type: "ordgroup" | "hbox" | "phantom"; body: Row }
  | { type: "overline" | "underline" | "vphantom" | "smash" | "vcenter"; body: TexNode }
  | { type: "accent" | "accentUnder"; mode: "math" | "text"; label: string; base: TexNode }
  | { type: "color"; color: string; body: Row }
  | { type: "cr" | "internal" | "cdlabel" | "cdlabelparent" }
  | { type: "delimsizing"; size: number; mclass: string; delim: string }
  | { type: "enclose"; label: string; body: TexNode; backgroundColor?: string; borderColor?: string }
  | { type: "font"; font: string; body: TexNode }
  | {
      type: "genfrac";
      numer: TexNode;
      denom: TexNode;
      hasBarLine: boolean;
      leftDelim?: string;
      rightDelim?: string;
    }
  | { type: "horizBrace"; label: string; isOver: boolean; base: TexNode }
  | { type: "htmlmathml"; html: Row; mathml: Row }
  | { type: "kern"; dimension: Length }
  | { type: "lap"; alignment: string; body: TexNode }
  | { type: "leftright"; body: Row; left: string; right: string }
  | ({ type: "mathchoice" } & Record<Style, Row>)
  | { type: "mclass" | "pmb"; mclass: string; body: Row }
  | { type: "middle"; delim: string }
  | { type: "op"; limits: boolean; alwaysHandleSupSub?: boolean; symbol: boolean; name?: string; body?: Row }
  | { type: "operatorname"; limits: boolean; alwaysHandleSupSub: boolean; body: Row }
  | { type: "raisebox"; dy: Length; body: TexNode }
  | { type: "rule"; shift?: Length | null; width: Length; height: Length }
  | { type: "sizing"; size: number; body: Row }
  | { type: "sqrt"; body: TexNode; index?: TexNode | null }
  | { type: "styling"; style: Style; resetFont?: boolean; body: Row }
  | { type: "tag"; body: Row; tag: Row }
  | { type: "text"; font?: string; body: Row }
  | { type: "verb"; body: string; star: boolean }
  | { type: "xArrow"; label: string; body: TexNode; below?: TexNode | null };
