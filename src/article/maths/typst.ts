// A formula as code for `print/maths.typ`, made from the same tree as the page's.
import { array, literal } from "../literal.ts";
import {
  type Atom,
  type AtomKind,
  call,
  em,
  ems,
  inFaces,
  isSmall,
  joined,
  type Setting,
  spaced,
  Unprintable,
} from "./atoms.ts";
import { parseMaths, spelling } from "./katex.ts";
import { accentOf, colourOf, delimiterOf, negated, signAtom, textOf } from "./signs.ts";
import { tableCode } from "./table.ts";
import type { MathsRow, TexNode, TexScripts } from "./tree.ts";

const MATHS_FACES: Record<string, readonly string[]> = {
  mathrm: ["upright"],
  mathit: ["italic"],
  mathbf: ["bold", "upright"],
  boldsymbol: ["bold"],
  mathbb: ["bb", "upright"],
  mathcal: ["cal"],
  mathscr: ["cal"],
  mathfrak: ["frak"],
  mathsf: ["sans", "upright"],
  mathsfit: ["sans", "italic"],
  mathtt: ["mono", "upright"],
};

/** For each command, the faces that it ends, and the one that it starts. */
const TEXT_FACES: Record<string, readonly [readonly string[], string?]> = {
  "\\textrm": [["sans", "mono"]],
  "\\textnormal": [["sans", "mono"]],
  "\\textsf": [["mono"], "sans"],
  "\\texttt": [["sans"], "mono"],
  "\\textbf": [[], "bold"],
  "\\textmd": [["bold"]],
  "\\textit": [[], "italic"],
  "\\emph": [[], "italic"],
  "\\textup": [["italic"]],
};

/** From `\tiny` to `\Huge`. */
const SIZES = [0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.2, 1.44, 1.728, 2.074, 2.488];
const BREAK = "linebreak()";

const kindOf = (mclass: string) => mclass.slice(1) as AtomKind;
const inScript = (setting: Setting): Setting => ({
  ...setting,
  style: isSmall(setting.style) ? "scriptscript" : "script",
});
const inFraction = (setting: Setting): Setting =>
  setting.style === "display" ? { ...setting, style: "text" } : inScript(setting);

function atomsOf(row: MathsRow, setting: Setting): Atom[] {
  const pieces: (Atom[] | string)[] = [];
  for (const node of row) {
    const [text, last] = [textOf(node, setting), pieces.at(-1)];
    if (text !== undefined && typeof last === "string") pieces[pieces.length - 1] = last + text;
    else pieces.push(text ?? convert(node, setting));
  }
  const faces = [...setting.faces, ...setting.textFaces];
  return negated(
    pieces.flatMap((piece) =>
      typeof piece === "string" ? { kind: "ord" as const, code: inFaces("words", piece, faces) } : piece,
    ),
  );
}

function codeOf(part: MathsRow | TexNode | null | undefined, setting: Setting): string {
  const atoms = atomsOf(part ? [part].flat() : [], setting);
  return joined(spaced(atoms, setting.style).map(({ code }) => code));
}

/** For what must be measured or drawn round, which Typst does only to a formula of its own. */
const apart = (part: TexNode, setting: Setting) =>
  call("apart", literal(setting.style), codeOf(part, setting));

function scripts({ base, sup, sub }: TexScripts, setting: Setting): Atom {
  const script = (part: TexNode | undefined) => (part ? codeOf(part, inScript(setting)) : "none");
  const isDisplay = setting.style === "display";
  const hasLimits =
    (base?.type === "op" && base.limits && (isDisplay || base.alwaysHandleSupSub)) ||
    (base?.type === "operatorname" && base.alwaysHandleSupSub && (isDisplay || base.limits)) ||
    (base?.type === "horizBrace" && base.isOver === !sub);
  const atoms = atomsOf(base ? [base] : [], setting);
  const kind = atoms.findLast((atom) => atom.kind !== "gap")?.kind ?? "ord";
  const nucleus = joined(spaced(atoms, setting.style).map(({ code }) => code));
  return { kind, code: call(hasLimits ? "limits" : "scripts", nucleus, script(sup), script(sub)) };
}

function enclosure(node: Extract<TexNode, { type: "enclose" }>, setting: Setting): string {
  const { label, body, borderColor, backgroundColor } = node;
  if (label.endsWith("cancel")) return call("cancelled", codeOf(body, setting), literal(label.slice(1)));
  if (label === "\\sout") return call("struck", apart(body, setting));
  if (!label.endsWith("box")) throw new Unprintable(label);
  const border = label === "\\colorbox" ? "none" : (colourOf(borderColor) ?? "auto");
  return call("framed", apart(body, setting), border, colourOf(backgroundColor) ?? "none");
}

function convert(node: TexNode, setting: Setting): Atom[] {
  const code = (part: MathsRow | TexNode | null | undefined, change: Partial<Setting> = {}) =>
    codeOf(part, { ...setting, ...change });
  const atom = (kind: AtomKind, made: string) => [{ kind, code: made }];
  /** A colour or a size makes no group: its pieces are spaced with their neighbours outside it. */
  const each = (row: MathsRow, change: Partial<Setting>, name: string, ...values: string[]) =>
    atomsOf(row, { ...setting, ...change }).map(({ kind, code: piece }) => ({
      kind,
      code: piece === BREAK ? piece : call(name, ...values, piece),
    }));

  switch (node.type) {
    case "mathord":
    case "textord":
    case "spacing":
    case "atom":
      return [signAtom(node, setting)];
    case "ordgroup":
    case "hbox":
    case "smash":
    case "vcenter":
      return atom("ord", code(node.body));
    case "mclass":
      return atom(kindOf(node.mclass), code(node.body));
    case "pmb":
      return atom(kindOf(node.mclass), code(node.body, { faces: [...setting.faces, "bold"] }));
    case "font":
      return atomsOf([node.body], { ...setting, faces: MATHS_FACES[node.font] ?? [] });
    case "text": {
      const [ended = [], started] = TEXT_FACES[node.font ?? ""] ?? [];
      const kept = setting.textFaces.filter((face) => !ended.includes(face));
      return atom("ord", code(node.body, { faces: [], textFaces: started ? [...kept, started] : kept }));
    }
    case "verb":
      return atom("ord", inFaces("words", node.body.replaceAll(" ", node.star ? "␣" : "\u00a0"), ["mono"]));
    case "color": {
      const fill = colourOf(node.color);
      return fill ? each(node.body, {}, "text", `fill:${fill}`) : atomsOf(node.body, setting);
    }
    case "styling":
      return each(
        node.body,
        { style: node.style, ...(node.resetFont && { faces: [] }) },
        "styled",
        literal(node.style),
      );
    case "sizing": {
      const size = SIZES[node.size - 1] ?? 1;
      return each(node.body, { size }, "text", `size:${em(size / setting.size)}`);
    }
    case "phantom":
      return each(node.body, {}, "hide");
    case "vphantom":
      return atom("ord", call("overlap", call("hide", apart(node.body, setting)), literal("rlap")));
    case "lap":
      return atom("ord", call("overlap", apart(node.body, setting), literal(node.alignment)));
    case "mathchoice":
      return atomsOf(node[setting.style], setting);
    case "htmlmathml": {
      // The page builds these signs from parts. Their MathML has the character, but not always its class.
      const [drawn] = node.html;
      const atoms = atomsOf(node.mathml, setting);
      return drawn?.type === "mclass" && atoms.length === 1
        ? atoms.map((only) => ({ ...only, kind: kindOf(drawn.mclass) }))
        : atoms;
    }
    case "supsub":
      return [scripts(node, setting)];
    case "op":
      if (!node.name) return atom("op", code(node.body));
      return atom(
        "op",
        node.symbol ? call("large", literal(spelling(node.name))) : inFaces("words", node.name.slice(1), []),
      );
    case "operatorname": {
      const name = node.body.map((part) =>
        part.type === "atom" && /^[-*/:]$/.test(part.text)
          ? ({ type: "textord", mode: "text", text: part.text } as const)
          : part,
      );
      return atom("op", code(name, { faces: ["upright"] }));
    }
    case "genfrac": {
      const parts = [node.numer, node.denom].map((part) => codeOf(part, inFraction(setting)));
      const [left, right] = [delimiterOf(node.leftDelim), delimiterOf(node.rightDelim)];
      if (!node.hasBarLine) return atom("ord", call("stacked", left, ...parts, right));
      return atom("ord", call("fenced", left, call("math.frac", ...parts), right));
    }
    case "sqrt":
      return atom(
        "ord",
        call("math.root", node.index ? code(node.index, { style: "scriptscript" }) : "none", code(node.body)),
      );
    case "leftright":
      return atom("inner", call("fenced", delimiterOf(node.left), code(node.body), delimiterOf(node.right)));
    case "middle":
      return atom("ord", call("middle", delimiterOf(node.delim)));
    case "delimsizing":
      return atom(kindOf(node.mclass), call("big", delimiterOf(node.delim), em(0.6 + 0.6 * node.size)));
    case "accent":
    case "accentUnder":
      if (node.label === "\\textcircled") return atom("ord", call("circled", apart(node.base, setting)));
      return atom("ord", call("math.accent", code(node.base), literal(accentOf(node.label))));
    case "overline":
    case "underline":
      return atom("ord", call(`math.${node.type}`, code(node.body)));
    case "horizBrace":
      return atom("inner", call(`math.${node.label.slice(1)}`, code(node.base)));
    case "xArrow": {
      const labels = [node.body, node.below].map((part) => codeOf(part, inScript(setting)));
      return atom("rel", call("arrow", literal(spelling(`${node.label}{}`)), ...labels));
    }
    case "enclose":
      return atom("ord", enclosure(node, setting));
    case "array":
      if (node.colSeparationType === "CD") throw new Unprintable("\\begin{CD}");
      return atom("ord", tableCode(node, setting, code));
    case "tag":
      return [...atomsOf(node.body, setting), ...atom("gap", joined(["h(2em)", code(node.tag)]))];
    case "kern":
      return atom("gap", call("h", em(ems(node.dimension))));
    case "raisebox":
      return atom("ord", call("seated", apart(node.body, setting), `raised:${em(ems(node.dy))}`));
    case "rule":
      return atom(
        "ord",
        call("bar", ...[node.width, node.height, node.shift].map((length) => em(length ? ems(length) : 0))),
      );
    case "cr":
      return atom("gap", BREAK);
    default:
      throw new Unprintable(node.type);
  }
}

/** Its lines, each in the pieces between which it may break: after a relation or an operation, as on the page. */
export function mathsTypst(tex: string, isDisplay: boolean, nextNumber: () => number): string {
  const style = isDisplay ? "display" : "text";
  const atoms = atomsOf(parseMaths(tex, isDisplay), { style, faces: [], textFaces: [], size: 1, nextNumber });
  const lines: string[][][] = [[[]]];
  let mayBreak = false;
  for (const { kind, code } of spaced(atoms, style)) {
    const line = lines.at(-1) as string[][];
    if (code === BREAK) lines.push([[]]);
    else if (mayBreak && kind !== "gap" && kind !== "rel") line.push([code]);
    else line.at(-1)?.push(code);
    if (kind !== "gap") mayBreak = !isDisplay && (kind === "rel" || kind === "bin");
  }
  return call(isDisplay ? "display" : "inline", ...lines.map((line) => array(line.map(joined))));
}
