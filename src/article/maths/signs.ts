import colours from "color-name";
import { literal } from "../literal.ts";
import { type Atom, call, inFaces, type Setting, Unprintable } from "./atoms.ts";
import { PERSIAN, spelling } from "./katex.ts";
import type { TexNode, TexSymbol } from "./tree.ts";

const ACCENTS: Record<string, string> = {
  "grave `": "\u0300",
  "acute '": "\u0301",
  "hat widehat ^": "\u0302",
  "tilde widetilde ~": "\u0303",
  "bar =": "\u0304",
  "breve u": "\u0306",
  "dot .": "\u0307",
  'ddot "': "\u0308",
  "mathring r": "\u030a",
  H: "\u030b",
  "check widecheck v": "\u030c",
  c: "\u0327",
  utilde: "\u0330",
  underleftrightarrow: "\u034d",
  overleftharpoon: "\u20d0",
  overrightharpoon: "\u20d1",
  overleftarrow: "\u20d6",
  "vec overrightarrow": "\u20d7",
  overleftrightarrow: "\u20e1",
  underleftarrow: "\u20ee",
  underrightarrow: "\u20ef",
};

/** The combining character for a command such as `\hat`. */
export function accentOf(command: string): string {
  const found = Object.entries(ACCENTS).find(([names]) => names.split(" ").includes(command.slice(1)));
  if (!found) throw new Unprintable(command);
  return found[1];
}

/** A CSS colour as Typst's. The page ignores a name that CSS lacks. */
export function colourOf(css = ""): string | undefined {
  if (/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(css)) return call("rgb", literal(css));
  const channels = Object.entries(colours).find(([name]) => name === css.toLowerCase())?.[1];
  return channels && call("rgb", ...channels.map(String));
}

/** The forms of a delimiter that can grow. */
const GROWING: Record<string, string> = { "<": "⟨", ">": "⟩", "∣": "|", "∥": "‖" };

export function delimiterOf(tex: string | undefined): string {
  if (!tex || tex === ".") return "none";
  const character = spelling(tex);
  return literal(GROWING[character] ?? character);
}

function characterOf({ type, text, mode }: TexSymbol, faces: readonly string[]): string {
  if (type === "spacing") return /^\\(nobreak|allowbreak)$/.test(text) ? "" : "\u00a0";
  const isLigature = /^(--+|``|'')$/.test(text);
  if (isLigature && faces.includes("mono")) return text;
  if (!isLigature && !/^(\\.|[-*`']$)/.test(text)) return text;
  return spelling(mode === "text" ? `\\text{${text}}` : text);
}

const isSymbol = (node: TexNode): node is TexSymbol => "text" in node && node.type !== "mathchoice";

/** What a node adds to a stretch of text, if it is text. Persian always is: its letters must join. */
export function textOf(node: TexNode, setting: Setting): string | undefined {
  if (isSymbol(node))
    return node.mode === "text" || PERSIAN.test(node.text) ? characterOf(node, setting.textFaces) : undefined;
  if (node.type !== "accent" || node.mode !== "text" || node.label === "\\textcircled") return undefined;
  const letters = (node.base.type === "ordgroup" ? node.base.body : [node.base]).map((each) =>
    textOf(each, setting),
  );
  return letters.includes(undefined)
    ? undefined
    : (letters.join("").replace("ı", "i") + accentOf(node.label)).normalize();
}

export function signAtom(node: TexSymbol, { faces }: Setting): Atom {
  const sign = characterOf(node, faces);
  if (node.type === "spacing") return { kind: "gap", code: sign ? "h(0.25em)" : "[]" };
  // Only letters take a font, and only variables slant.
  const own = node.type === "mathord" || faces.includes("italic") ? faces : [...faces, "upright"];
  return { kind: node.family ?? "ord", code: inFaces("sign", sign, own), sign };
}

const STROKE = "\u0338";

/** Lays each `\not` over what follows it. One that ends its row stays, for the row around that. */
export function negated(atoms: readonly Atom[]): Atom[] {
  const result: Atom[] = [];
  for (const atom of atoms) {
    if (atom.kind === "gap" || result.findLast(({ kind }) => kind !== "gap")?.sign !== STROKE) {
      result.push(atom.sign === STROKE ? { ...atom, code: inFaces("sign", "/", []) } : atom);
      continue;
    }
    const composed = `${atom.sign}${STROKE}`.normalize();
    result.splice(
      result.findLastIndex(({ sign }) => sign === STROKE),
      1,
    );
    result.push({
      kind: atom.kind,
      code: composed.length === 1 ? inFaces("sign", composed, []) : call("negated", atom.code),
    });
  }
  return result;
}
