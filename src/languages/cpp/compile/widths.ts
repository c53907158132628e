// WebAssembly gives `long` and `size_t` 32 bits, and a judge 64. So the listing is respelled with 64-bit types
// before it is compiled, and each size that the library gives it is widened. No token changes its line.
import { isName, type Source, type Token } from "./source.ts";

/** Puts `text` in place of `length` characters. */
export interface Edit {
  readonly line: number;
  readonly offset: number;
  readonly length: number;
  readonly text: string;
}

const WIDE_NAMES: Readonly<Record<string, string>> = {
  ...Object.fromEntries(
    [
      ["gaam_size_t", "size_t uintptr_t uint_fast32_t uint_fast16_t"],
      ["gaam_ptrdiff_t", "ptrdiff_t ssize_t intptr_t int_fast32_t int_fast16_t"],
    ].flatMap(([wide, names = ""]) => names.split(" ").map((name) => [name, wide])),
  ),
  ...Object.fromEntries(
    ["popcount", "clz", "ctz", "parity", "ffs"].map((name) => [`__builtin_${name}l`, `__builtin_${name}ll`]),
  ),
  ...Object.fromEntries("stol stoul atol strtol strtoul".split(" ").map((name) => [name, `${name}l`])),
  ...Object.fromEntries("labs ldiv lround lroundl lrint lrintl".split(" ").map((name) => [name, `l${name}`])),
  to_ulong: "to_ullong",
  LONG_MAX: "LLONG_MAX",
  LONG_MIN: "LLONG_MIN",
  ULONG_MAX: "ULLONG_MAX",
  SIZE_MAX: "ULLONG_MAX",
  PTRDIFF_MAX: "LLONG_MAX",
};
const SIZE_METHODS =
  /^(size|length|count|capacity|r?find|find_(first|last)(_not)?_of|_Find_(first|next)|use_count)$/;
const SIZE_FUNCTIONS = /^(s?size|strlen|distance|count|count_if|random|sizeof)$/;
const KEYWORDS =
  /^(return|case|else|do|throw|if|while|for|switch|and|or|not|typename|const|new|delete|define)$/;
const CLOSERS: Readonly<Record<string, string>> = { ")": "(", "]": "[", "}": "{", ">": "<", ">>": "<" };

class Widths {
  readonly edits: Edit[] = [];

  constructor(private readonly tokens: readonly Token[]) {}

  visit(token: Token): void {
    const { text, index } = token;
    const [before, after] = [this.text(index - 1), this.text(index + 1)];
    const isMember = before === "." || before === "->";
    if (text === "long" && this.isLoneLong(index)) this.replace(token, "long long");
    else if (/^(\d[\d']*|0[xb][\da-f']+)(u?l|lu)$/i.test(text)) this.replace(token, text.replace(/l/i, "LL"));
    else if (Object.hasOwn(WIDE_NAMES, text) && !this.isTemplateParameter(index))
      this.replace(token, WIDE_NAMES[text] as string);
    else if (/^(size|difference)_type$/.test(text) && before === "::")
      this.wrap(index, index, "gaam::wide_t<", ">");
    else if (text === "npos" && (isMember || before === "::")) this.wrap(index, index);
    else if (after === "(" && (isMember ? SIZE_METHODS : SIZE_FUNCTIONS).test(text)) this.wrapCall(index);
  }

  private text(index: number): string {
    return this.tokens[index]?.text ?? "";
  }

  private replace({ line, offset, text: old }: Token, text: string): void {
    this.edits.push({ line, offset, length: old.length, text });
  }

  private isLoneLong(index: number): boolean {
    const isPaired = (by: number) => {
      let at = index + by;
      while (/^(int|unsigned|signed|const)$/.test(this.text(at))) at += by;
      return /^(long|double)$/.test(this.text(at)) && this.tokens[at]?.line === this.tokens[index]?.line;
    };
    return !isPaired(-1) && !isPaired(1);
  }

  /** `template <size_t N>` must match the library's own, or `N` is not deduced. */
  private isTemplateParameter(index: number): boolean {
    let at = index;
    while (at > 0 && !/^[<>;{}()]$/.test(this.text(at))) at--;
    return this.text(at) === "<" && this.text(at - 1) === "template";
  }

  /** The bracket that matches this one, or -1. */
  private partner(index: number, by: 1 | -1): number {
    const first = this.text(index);
    const other = by > 0 ? ")" : CLOSERS[first];
    for (let at = index, depth = 0; at >= 0 && at < this.tokens.length; at += by) {
      const text = this.text(at);
      if (text === other) depth--;
      else if (text === first || (other === "<" && CLOSERS[text] === "<")) depth += text.length;
      if (depth === 0) return at;
      if (other === "<" && /^(;|&&|\|\|)$/.test(text)) break;
    }
    return -1;
  }

  /** The first token of the chain of members, calls and subscripts that ends at a token. */
  private startOf(last: number): number {
    const isOperand = (at: number) => isName(this.tokens[at]) && !KEYWORDS.test(this.text(at));
    const text = this.text(last);
    const first = Object.hasOwn(CLOSERS, text) ? this.partner(last, -1) : last;
    const before = this.text(first - 1);
    if (first <= 0 || this.tokens[first - 1]?.inDirective !== this.tokens[first]?.inDirective) return first;
    if (first === last) {
      if (before === "::" && !isOperand(first - 2) && !/^>/.test(this.text(first - 2))) return first - 1;
      return /^(\.|->|::)$/.test(before) ? this.startOf(first - 2) : first;
    }
    // Before a bracket, `)` ends a cast or a header far more often than a call.
    const isTemplate = /^>>?$/.test(before) && isOperand(this.partner(first - 1, -1) - 1);
    const goesOn = isOperand(first - 1) || before === "]" || isTemplate || (before === ")" && text === "]");
    return goesOn && this.text(first - 2) !== "define" ? this.startOf(first - 1) : first;
  }

  private wrapCall(name: number): void {
    const [first, last] = [this.startOf(name), this.partner(name + 1, 1)];
    const [before, after] = [this.text(first - 1), this.text(last + 1)];
    // A declaration, a statement whose value is not used, or what is no number.
    const isDeclared =
      (isName(this.tokens[first - 1]) && !KEYWORDS.test(before)) ||
      /^(\{|const|noexcept|override)$/.test(after);
    const isUnused = /^([;{})]|else)$/.test(before) && after === ";" && !this.isCast(first - 1);
    if (
      last > 0 &&
      !isUnused &&
      !/^(\.|->|\[)$/.test(after) &&
      (!isDeclared || this.text(first - 2) === "define")
    )
      this.wrap(name, last);
  }

  private isCast(close: number): boolean {
    return this.text(close) === ")" && !isName(this.tokens[this.partner(close, -1) - 1]);
  }

  private wrap(name: number, end: number, open = "gaam::wide(", close = ")"): void {
    const start = this.startOf(name);
    const [first, last] = [
      this.tokens[start - Number(this.text(start - 1) === "typename")],
      this.tokens[end],
    ];
    if (!first || !last) return;
    this.edits.push(
      { line: first.line, offset: first.offset, length: 0, text: open },
      { line: first.line, offset: last.offset + last.text.length, length: 0, text: close },
    );
  }
}

export function widthEdits({ tokens }: Source): Edit[] {
  const widths = new Widths(tokens);
  for (const token of tokens) widths.visit(token);
  return widths.edits;
}

export function edited(text: string, edits: readonly Edit[]): string {
  let [result, copied] = ["", 0];
  for (const edit of edits.toSorted((a, b) => a.offset - b.offset || a.length - b.length)) {
    result += text.slice(copied, edit.offset) + edit.text;
    copied = edit.offset + edit.length;
  }
  return result + text.slice(copied);
}

/** The difference of two pointers cannot be told from the source. The sanitizer names each product of one. */
export function productEdits(ir: string, source: Source): Edit[] {
  const types = [...ir.matchAll(/^(@\d+) = .*c"(?:'.*\(aka )?'(?:unsigned )?long'\)?\\00"/gm)].map(
    ([, name]) => name,
  );
  const sites = ir.matchAll(/^@\d+ = .*ptr @\.src, i32 (\d+), i32 (\d+) \}, ptr (@\d+) \}/gm);
  const tokens = [...sites].map(
    ([, line, column, type]) => types.includes(type) && source.tokenAt(Number(line), Number(column)),
  );
  return [...new Set(tokens)].flatMap((token) =>
    token && token.text === "*" ? { line: token.line, offset: token.offset, length: 0, text: "* 1LL " } : [],
  );
}
