// What a chat app, a word processor or a web page does to code on its way to the editor.
import { FACTS, type Language } from "./table.ts";

export interface Repair {
  readonly cause: "quotes" | "spaces" | "lineNumbers";
  /** Where it is first seen. */
  readonly line: number;
  /** With every kind of damage mended, not only that one. */
  readonly source: string;
}

const CURLY = /[“”„«][^“”„«»"\n]*[“”»"]|[‘’][^‘’'\n]*[‘’']|[“”‘’−–—]/;
const ODD_SPACE = /[\u00a0\u2000-\u200b\u200e\u200f\u202a-\u202f\u2060\u2066-\u2069\u3000\ufeff]/;
const NUMBER = /^[ \t\u00a0]*(\d+)(?:[ \t]*[.:|)]|\b)/;

function withoutLineNumbers(source: string): string | undefined {
  const lines = source.split("\n").map((line) => {
    const [prefix = "", digits = ""] = NUMBER.exec(line) ?? [];
    const rest = line.slice(prefix.length);
    return { line, rest, number: Number(digits || Number.NaN), width: prefix.length, gap: rest.search(/\S/) };
  });
  const numbered = lines.filter(({ line }) => line.trim());
  if (numbered.length < 2 || !numbered.every(({ number }, at) => number > (numbered[at - 1]?.number ?? -1)))
    return undefined;
  const code = numbered.filter(({ gap }) => gap >= 0);
  const gap = Math.min(...code.map((each) => each.gap));
  // Where numbers are padded to a column, the longer ones are nearer to their code than the first is.
  const column = code[0] && code[0].gap > gap ? code[0].width + code[0].gap : undefined;
  return lines.map(({ line, rest }) => (column ? line.slice(column) : rest.slice(gap))).join("\n");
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
  // What is inside these is the author's own, whatever it looks like.
  const { strings, comments } = FACTS[language];
  const pattern = new RegExp(
    `(${strings.source}|${comments.source})|(${CURLY.source})|${ODD_SPACE.source}`,
    "g",
  );
  const source = text.replace(pattern, (piece: string, verbatim, curly, offset: number) => {
    if (verbatim) return piece;
    first ??= { cause: curly ? "quotes" : "spaces", line: text.slice(0, offset).split("\n").length };
    return curly ? straightened(piece) : /\p{Zs}/u.test(piece) ? " " : "";
  });
  return first && { ...first, source };
}
