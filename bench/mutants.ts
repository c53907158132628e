// Small slips in a Python listing, made mechanically.
import { parser } from "@lezer/python";

export interface Mutant {
  readonly line: number;
  readonly source: string;
}

const SWAPS: Record<string, readonly string[]> = {
  "<": ["<=", ">"],
  "<=": ["<", ">="],
  ">": [">=", "<"],
  ">=": [">", "<="],
  "==": ["!="],
  "!=": ["=="],
  "+": ["-"],
  "-": ["+"],
  "*": ["+"],
  "**": ["*"],
  "//": ["%", "-"],
  "%": ["//"],
  "+=": ["-=", "="],
  "-=": ["+="],
  "*=": ["+="],
  "//=": ["-="],
  and: ["or"],
  or: ["and"],
  not: [""],
  True: ["False"],
  False: ["True"],
  min: ["max"],
  max: ["min"],
};

/** Every listing that is one slip away: a comparison, an operator, or a number or an index that is off by one. */
export function mutantsOf(source: string): Mutant[] {
  const mutants: Mutant[] = [];
  parser.parse(source).iterate({
    enter({ node, name, from, to }) {
      if (node.firstChild) return;
      const text = source.slice(from, to);
      const isName = name === "VariableName";
      const isIndex = isName && node.parent?.name === "MemberExpression" && node.prevSibling?.name === "[";
      const isBound = isName && node.parent?.name === "ArgList" && source.endsWith("range", node.parent.from);
      const isAssigned = isName && node.prevSibling?.name === "AssignOp" && !node.nextSibling;
      const slips =
        name === "Number"
          ? [`${Number(text) + 1}`, `(${Number(text) - 1})`]
          : isIndex || isBound || isAssigned
            ? [`${text} - 1`, `${text} + 1`]
            : (Object.hasOwn(SWAPS, text) && SWAPS[text]) || [];
      const line = source.slice(0, from).split("\n").length;
      for (const slip of slips)
        mutants.push({ line, source: source.slice(0, from) + slip + source.slice(to) });
    },
  });
  return mutants;
}
