import type { ParseError } from "katex";
import type { Nodes } from "mdast";
import { ArticleFault, lineOf } from "../document.ts";
import { Unprintable } from "./atoms.ts";

export type Formula = Extract<Nodes, { type: "math" | "inlineMath" }>;

/** Sets a formula. If that fails, it names the line at fault, which may be one of the formula's many. */
export function setFormula(node: Formula, set: (tex: string, isDisplay: boolean) => string): string {
  const tex = node.value;
  try {
    return set(tex, node.type === "math");
  } catch (error) {
    const { rawMessage, message, position } = error as ParseError;
    const isUnprintable = error instanceof Unprintable;
    const before = tex.slice(0, isUnprintable ? Math.max(0, tex.indexOf(message)) : (position ?? 0));
    const breaks = (text: string) => text.split("\n").length - 1;
    // The `$$` that opens it may have a line to itself.
    const fence = (node.position?.end.line ?? 0) - lineOf(node) > breaks(tex) ? 1 : 0;
    throw new ArticleFault(
      isUnprintable ? "print" : "maths",
      lineOf(node) + fence + breaks(before),
      rawMessage ?? message,
    );
  }
}
