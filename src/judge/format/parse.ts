// A format describes a problem's input. docs/stress.md is its manual.
import { type MessageKey, Refusal } from "../../locale/messages.ts";
import { excerpt, foldTyped } from "../../locale/typed.ts";
import { type Expression, parseExpression } from "./expression.ts";

export interface Range {
  readonly line: number;
  readonly low: Expression;
  readonly high: Expression;
  readonly name?: string | undefined;
  /** Whether it says how many there are of something. */
  isCount: boolean;
}

const GRAPH_WORDS = ["connected", "directed", "acyclic", "simple"] as const;
const ROW_WORDS = ["sorted", "descending", "distinct"] as const;
export type GraphWord = (typeof GRAPH_WORDS)[number];

export type Item =
  | { readonly kind: "number"; readonly range: Range }
  | { readonly kind: "text"; readonly text: string }
  | {
      readonly kind: "row";
      readonly count: Range;
      readonly range: Range;
      readonly isSorted: boolean;
      readonly isReversed: boolean;
      readonly isDistinct: boolean;
    }
  | { readonly kind: "permutation"; readonly count: Range }
  | { readonly kind: "word"; readonly count: Range; readonly letters: readonly string[] };

export type Statement =
  | { readonly kind: "line"; readonly items: readonly Item[] }
  | { readonly kind: "grid"; readonly rows: Range; readonly row: Extract<Item, { kind: "word" }> }
  | {
      readonly kind: "graph";
      readonly vertices: Range;
      /** A tree has none. */
      readonly edges: Range | undefined;
      readonly words: ReadonlySet<GraphWord>;
      readonly weights: Range | undefined;
    }
  | {
      readonly kind: "repeat";
      readonly count: Range;
      readonly index: string | undefined;
      readonly body: Format;
    }
  | { readonly kind: "either"; readonly options: Format };

export type Format = readonly Statement[];

export const MOST_FORMAT_BYTES = 10_000;
const RESERVED = /^(row|of|sorted|distinct|permutation|word|grid|tree|graph|weights|repeat|either)$/;

interface Line {
  readonly number: number;
  readonly indent: number;
  readonly words: string[];
}

type Scope = Map<string, Range>;

/** Spaces around a sign do not part two items, but `1 -5` is two. */
function wordsOf(text: string): string[] {
  const [, head = text, letters] = /^(.*\b(?:word|grid)\b.*?\bof)\s+(.*)$/.exec(text) ?? [];
  const tight = head.replace(/("[^"]*")|\s*(\.\.|[=*/^+,])\s*|\s+(-)\s+|(\()\s+|\s+([):])/g, "$1$2$3$4$5");
  const words = [...(tight.match(/"[^"]*"|[^\s:]+|:/g) ?? [])];
  if (letters === undefined) return words;
  const [, alphabet = "", rest = ""] = /^("[^"]+"|\S*)(.*)$/.exec(letters) ?? [];
  return [...words, alphabet, ...wordsOf(rest)];
}

function lettersOf(word: string): string[] {
  const spelled = word.replace(/^"(.+)"$/, "$1").replace(/(\w)(?:-|\.\.)(\w)/g, (whole, from, to) => {
    const [first, last] = [from.charCodeAt(0), to.charCodeAt(0)];
    return first < last
      ? String.fromCharCode(...Array.from({ length: last - first + 1 }, (_, at) => first + at))
      : whole;
  });
  return [...new Set(spelled)];
}

class Parser {
  private line: Line = { number: 1, indent: 0, words: [] };

  constructor(private readonly lines: Line[]) {}

  /** The lines that are indented further than `outer`. Each option of an `either` has names of its own. */
  block(outer: number, around: Scope, isChoice = false): Format {
    const [statements, scope]: [Statement[], Scope] = [[], new Map(around)];
    const indent = this.lines[0]?.indent ?? 0;
    if (!this.lines[0] || indent <= outer) this.fail("format.block");
    while (this.lines[0] && this.lines[0].indent > outer) {
      this.line = this.lines.shift() as Line;
      if (this.line.indent !== indent) this.fail("format.indent");
      statements.push(this.statement(isChoice ? new Map(around) : scope));
    }
    return statements;
  }

  private statement(scope: Scope): Statement {
    const { words, indent } = this.line;
    if (this.take("repeat")) {
      const count = this.count(scope);
      const index = this.take("as") && this.name();
      this.expect(":");
      const within = new Map(scope);
      if (index) within.set(index, count);
      const body = words.length > 0 ? [this.statement(within)] : this.block(indent, within);
      return { kind: "repeat", count, index, body };
    }
    if (this.take("either")) {
      this.expect(":");
      this.end();
      return { kind: "either", options: this.block(indent, scope, true) };
    }
    const statement = this.plain(scope);
    this.end();
    return statement;
  }

  private plain(scope: Scope): Statement {
    if (this.take("grid")) return { kind: "grid", rows: this.count(scope), row: this.word(scope) };
    const shape = this.take("tree", "graph");
    if (shape) {
      const [vertices, edges] = [this.count(scope), shape === "graph" ? this.count(scope) : undefined];
      const words = new Set<GraphWord>(edges ? [] : ["connected", "acyclic"]);
      let weights: Range | undefined;
      for (;;) {
        const word = edges && this.take(...GRAPH_WORDS);
        if (word) words.add(word);
        else if (!weights && this.take("weights")) weights = this.range(scope);
        else return { kind: "graph", vertices, edges, words, weights };
      }
    }
    const items: Item[] = [];
    while (this.line.words.length > 0) items.push(this.item(scope));
    return { kind: "line", items };
  }

  private item(scope: Scope): Item {
    if (this.take("permutation")) return { kind: "permutation", count: this.count(scope) };
    if (this.take("word")) return this.word(scope);
    if (this.take("row")) {
      const count = this.count(scope);
      this.expect("of");
      const range = this.range(scope);
      const words = ROW_WORDS.map(() => this.take(...ROW_WORDS));
      return {
        kind: "row",
        count,
        range,
        isSorted: words.includes("sorted") || words.includes("descending"),
        isReversed: words.includes("descending"),
        isDistinct: words.includes("distinct"),
      };
    }
    const [word = ""] = this.line.words;
    if (/^".*"$/.test(word) && this.take(word)) return { kind: "text", text: word.slice(1, -1) };
    return { kind: "number", range: this.range(scope) };
  }

  private word(scope: Scope): Extract<Item, { kind: "word" }> {
    const count = this.count(scope);
    this.expect("of");
    const letters = lettersOf(this.line.words.shift() ?? "");
    if (letters.length === 0) this.fail("format.letters");
    return { kind: "word", count, letters };
  }

  private count(scope: Scope): Range {
    const mark = (range: Range | undefined) => {
      if (!range || range.isCount) return;
      range.isCount = true;
      for (const name of range.low.names) mark(scope.get(name));
    };
    const range = this.range(scope);
    mark(range);
    return range;
  }

  private range(scope: Scope): Range {
    const word = this.line.words[0] ?? "";
    const [, name, bounds = ""] = /^(?:([\p{L}_][\p{L}\d_]*)=)?(.*)$/u.exec(word) ?? [];
    const [low, ...rest] = bounds.split("..").map(parseExpression);
    const high = rest.length > 0 ? rest[0] : low;
    if (!low || !high || rest.length > 1 || RESERVED.test(name ?? word)) this.fail("format.number");
    const unknown = [...low.names, ...high.names].find((each) => !scope.has(each));
    if (unknown) this.fail("format.name", unknown);
    this.line.words.shift();
    const range = { line: this.line.number, low, high, name, isCount: false };
    if (name) scope.set(name, range);
    return range;
  }

  private name(): string {
    const [word = ""] = this.line.words;
    if (!/^[\p{L}_][\p{L}\d_]*$/u.test(word) || RESERVED.test(word)) this.fail("format.word", "i");
    return this.line.words.shift() as string;
  }

  private take<Word extends string>(...wanted: Word[]): Word | undefined {
    return wanted.includes(this.line.words[0] as Word) ? (this.line.words.shift() as Word) : undefined;
  }

  private expect(word: string): void {
    if (!this.take(word)) this.fail("format.word", word);
  }

  private end(): void {
    if (this.line.words.length > 0) this.fail("format.end");
  }

  private fail(key: Extract<MessageKey, `format.${string}`>, name = ""): never {
    const { number: line, words } = this.line;
    throw new Refusal(key, { line, name, found: excerpt(words[0] ?? "↵") });
  }
}

/** Throws a `Refusal` that names the line of the first mistake. */
export function parseFormat(text: string): Format {
  if (text.length > MOST_FORMAT_BYTES) throw new Refusal("format.long", { limit: MOST_FORMAT_BYTES });
  const lines = text.split(/\r\n?|\n/).flatMap((typed, at) => {
    const [, margin = "", content = ""] =
      /^.(\s*)(.*)$/.exec(foldTyped(`|${typed.replaceAll("\t", "    ")}`)) ?? [];
    const plain = content.replaceAll("…", "..").replace(/[“”]/g, '"').replace(/[×·]/g, "*");
    return /^(#|$)/.test(plain) ? [] : { number: at + 1, indent: margin.length, words: wordsOf(plain) };
  });
  if (lines.length === 0) throw new Refusal("format.empty");
  return new Parser(lines).block(-1, new Map());
}
