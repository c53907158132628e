// What a chat app, a word processor or a web page does to code on its way to the editor.
import type { Language } from "../trace/format.ts";

export interface Repair {
  readonly cause: "quotes" | "spaces" | "lineNumbers";
  /** Where it is first seen. */
  readonly line: number;
  /** With every kind of damage mended, not only that one. */
  readonly source: string;
}

/** What is inside these is the author's own, whatever it looks like. */
const VERBATIM = {
  python: /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#.*/,
  cpp: /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*|\/\*[\s\S]*?\*\//,
};
const CURLY = /[“”„«][^“”„«»"\n]*[“”»"]|[‘’][^‘’'\n]*[‘’']|[“”‘’−–—]/;
const ODD_SPACE = /[\u00a0\u2000-\u200b\u200e\u200f\u202a-\u202f\u2060\u2066-\u2069\u3000\ufeff]/;
const NUMBER = /^[ \t\u00a0]*(\d+)(?:[.:|)]|[ \t]+\||\b)/;

function withoutLineNumbers(source: string): string | undefined {
  const lines = source.split("\n");
  const numbers = lines.filter((line) => line.trim()).map((line) => Number(NUMBER.exec(line)?.[1]));
  const isCounted = numbers.length > 1 && numbers.every((number, at) => number > (numbers[at - 1] ?? -1));
  if (!isCounted) return undefined;
  const bare = lines.map((line) => line.replace(NUMBER, ""));
  // Numbers set flush left leave less room after them as they grow longer.
  const indents = lines
    .map((line) => /^\s*\d+\W??\s*/.exec(line)?.[0].length ?? 0)
    .filter((_, at) => bare[at]?.trim());
  const isColumn =
    lines.every((line) => !/^\d+\t/.test(line)) &&
    !lines.some((line) => /^\d\d+\W? \S/.test(line) && lines.some((other) => /^\d\W? \S/.test(other)));
  if (isColumn && /^[\s\d]*[\d.:|)]? \s*\S/.test(lines[0] ?? ""))
    return lines.map((line) => line.slice(Math.min(...indents))).join("\n");
  const shared = Math.min(...bare.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return bare.map((line) => line.slice(shared)).join("\n");
}

function straightened(piece: string): string {
  if (piece.length === 1) return /[“”]/.test(piece) ? '"' : /[‘’]/.test(piece) ? "'" : "-";
  const mark = /^[‘’]/.test(piece) ? "'" : '"';
  return mark + piece.slice(1, -1) + mark;
}

/** Ask only of a program that does not compile. */
export function repairFor(damaged: string, language: Language): Repair | undefined {
  const numberless = withoutLineNumbers(damaged);
  const text = numberless ?? damaged;
  let first: Omit<Repair, "source"> | undefined =
    numberless === undefined ? undefined : { cause: "lineNumbers", line: 1 };
  const pattern = new RegExp(`(${VERBATIM[language].source})|(${CURLY.source})|${ODD_SPACE.source}`, "g");
  const source = text.replace(pattern, (piece: string, verbatim, curly, offset: number) => {
    if (verbatim) return piece;
    first ??= { cause: curly ? "quotes" : "spaces", line: text.slice(0, offset).split("\n").length };
    return curly ? straightened(piece) : /\p{Zs}/u.test(piece) ? " " : "";
  });
  return first && { ...first, source };
}
