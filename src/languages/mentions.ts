// What a program's source says of its names. It reads patterns and not a tree, since contest macros defeat parsers.
import type { Program } from "../trace/format.ts";
import { withoutComments } from "./table.ts";

const NAME = /\p{XID_Start}\p{XID_Continue}*|_\p{XID_Continue}*/gu;
const TOKENS = new RegExp(`${NAME.source}|[[\\]]|\\S`, "gu");
/** The usual names of an edge's weight. */
export const WEIGHT = "(?:w|wt|weight|cost|c|d|dist|len|length)";

/** A name that stands in one of a container's subscripts. */
export interface Subscript {
  readonly container: string;
  readonly dimension: number;
  readonly name: string;
}

/** A container's name, and those of its aliases. */
type Spellings = ReadonlySet<string>;

const anyOf = (spellings: Spellings) => `\\b(?:${[...spellings].join("|")})\\b`;

export class Mentions {
  private readonly code: string;
  private readonly lines: string[];

  constructor({ source, language }: Program) {
    this.code = withoutComments(source, language);
    this.lines = this.code.split("\n");
  }

  indexesTwice(container: Spellings): boolean {
    return this.has(`${anyOf(container)}\\[[^\\]]*\\]\\[`);
  }

  usesAsHeap(container: Spellings): boolean {
    return this.has(`heap(?:push|pop|ify)\\((?:\\w+\\.)?${anyOf(container)}`);
  }

  /** Whether it has a cross product or a distance. */
  doesGeometry(): boolean {
    const part = "(?:\\([^()]*\\)|[\\w.[\\]]+)";
    const coordinate = "(?:\\.[xyXY]\\b|\\b[xy]\\d?\\b|\\[[01]\\]|\\.first|\\.second)";
    const products =
      this.code.match(RegExp(`${part}\\s*\\*\\s*${part}\\s*[-+]\\s*${part}\\s*\\*\\s*${part}`, "g")) ?? [];
    return (
      /\b(hypot|atan2|math\.dist)\b|\bcomplex</.test(this.code) ||
      products.some((each) => (each.match(RegExp(coordinate, "g"))?.length ?? 0) >= 4)
    );
  }

  /** Whether a line that names the container puts a weight before the vertices. */
  putsWeightFirstIn(container: Spellings): boolean {
    const patterns = [anyOf(container), `(?:[({[]|\\bfor )\\s*${WEIGHT}\\s*,`].map(
      (each) => new RegExp(each, "u"),
    );
    return this.lines.some((line) => patterns.every((pattern) => pattern.test(line)));
  }

  assigns(name: string, line: number): boolean {
    return this.has(`(^|[\\s,;(])${name}\\s*=[^=]`, this.lines[line - 1] ?? "");
  }

  /** The variables that pick a row and that run along it: `u` and `v` in `for v in adj[u]`. */
  walkersOf(container: Spellings): { rows: string[]; along: string[] } {
    const row = `${anyOf(container)}(?:\\[|\\.get\\()\\s*(\\w+)\\s*[\\]),]`;
    const all = (pattern: string) => [...this.code.matchAll(new RegExp(pattern, "gu"))];
    const loops = all(`for\\b(.*?)(?:\\bin\\b|:)\\s*(?:\\w+\\.)?${row}|${row}\\[(\\w+)\\]`);
    return {
      rows: all(row).map((found) => found[1] as string),
      along: loops.flatMap((found) => (found[1] ?? found[4] ?? "").match(/\w+/g) ?? []),
    };
  }

  /** By line: the variable whose row is run along there, as `u` in `for v in adj[u]`. */
  rowLoopsOver(container: Spellings): Map<number, string> {
    const loop = RegExp(
      `(?:\\bin|[:,=])\\s*(?:\\w+(?:\\.|->))?${anyOf(container)}\\[\\s*(\\w+)\\s*\\](?:\\.items\\(\\))?\\s*[):;\\]]`,
      "u",
    );
    const loops = this.lines.map(
      (text, at) => [at + 1, /\b(for|each|trav)/i.test(text) && loop.exec(text)?.[1]] as const,
    );
    return new Map(loops.flatMap(([line, name]) => (name ? [[line, name]] : [])));
  }

  /** Only the names that stand directly inside: `i` and `w`, but not `k` or `d`, in `dp[i][w - cost[k] - d]`. */
  subscriptsOn(firstLine: number, lastLine: number): Subscript[] {
    const text = this.lines.slice(firstLine - 1, lastLine).join(" ");
    const tokens = text.match(TOKENS) ?? [];
    const found: Subscript[] = [];
    const open: Omit<Subscript, "name">[] = [];
    let closed: Omit<Subscript, "name"> | undefined;
    for (const [at, token] of tokens.entries()) {
      const [before = "", after = ""] = [tokens[at - 1], tokens[at + 1]];
      const subscript = open.at(-1);
      if (token === "[")
        open.push(
          before === "]" && closed
            ? { ...closed, dimension: closed.dimension + 1 }
            : { container: before, dimension: 0 },
        );
      else if (token === "]") closed = open.pop();
      else if (subscript && token.match(NAME) && !"[(.".includes(after || " ") && !/^[-.*/%]$/.test(before))
        found.push({ ...subscript, name: token });
    }
    return found;
  }

  private has(pattern: string, text = this.code): boolean {
    return new RegExp(pattern, "u").test(text);
  }
}
