// KaTeX's parse tree, as far as printing reads it. KaTeX may change it, so package.json pins the version.

export interface Length {
  readonly number: number;
  readonly unit: string;
}

export type Style = "display" | "text" | "script" | "scriptscript";
export type MathsRow = readonly TexNode[];

export interface TexSymbol {
  readonly type: "mathord" | "textord" | "spacing" | "atom";
  readonly mode: "math" | "text";
  /** A character, or a command such as `\alpha`. */
  readonly text: string;
  readonly family?: "bin" | "rel" | "open" | "close" | "punct" | "inner";
}

export interface TexArray {
  readonly type: "array";
  readonly body: readonly MathsRow[];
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
  readonly tags?: readonly (boolean | MathsRow)[];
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
  | { type: "ordgroup" | "hbox" | "phantom"; body: MathsRow }
  | { type: "overline" | "underline" | "vphantom" | "smash" | "vcenter"; body: TexNode }
  | { type: "accent" | "accentUnder"; mode: "math" | "text"; label: string; base: TexNode }
  | { type: "color"; color: string; body: MathsRow }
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
  | { type: "htmlmathml"; html: MathsRow; mathml: MathsRow }
  | { type: "kern"; dimension: Length }
  | { type: "lap"; alignment: string; body: TexNode }
  | { type: "leftright"; body: MathsRow; left: string; right: string }
  | ({ type: "mathchoice" } & Record<Style, MathsRow>)
  | { type: "mclass" | "pmb"; mclass: string; body: MathsRow }
  | { type: "middle"; delim: string }
  | {
      type: "op";
      limits: boolean;
      alwaysHandleSupSub?: boolean;
      symbol: boolean;
      name?: string;
      body?: MathsRow;
    }
  | { type: "operatorname"; limits: boolean; alwaysHandleSupSub: boolean; body: MathsRow }
  | { type: "raisebox"; dy: Length; body: TexNode }
  | { type: "rule"; shift?: Length | null; width: Length; height: Length }
  | { type: "sizing"; size: number; body: MathsRow }
  | { type: "sqrt"; body: TexNode; index?: TexNode | null }
  | { type: "styling"; style: Style; resetFont?: boolean; body: MathsRow }
  | { type: "tag"; body: MathsRow; tag: MathsRow }
  | { type: "text"; font?: string; body: MathsRow }
  | { type: "verb"; body: string; star: boolean }
  | { type: "xArrow"; label: string; body: TexNode; below?: TexNode | null };
