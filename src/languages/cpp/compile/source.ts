// What the IR does not say: where statements start and end. The compiler has checked the syntax, and
// macros hide the grammar from any parser, so this goes by brackets and semicolons.

export interface Token {
  readonly text: string;
  readonly line: number;
  /** In bytes from 1, as the compiler counts. */
  readonly column: number;
  /** In the source string. */
  readonly offset: number;
  readonly index: number;
  readonly inDirective: boolean;
}

/** A simple statement, or the header of a compound one. The body of a lambda has its own. */
export type Statement = readonly Token[];

const TOKEN = new RegExp(
  [
    /(?<skipped>\s|\\\r?\n|\/\/(?:\\\r?\n|[^\n])*|\/\*[\s\S]*?(?:\*\/|$))/,
    /(?:u8|[uUL])?R"(?<fence>[^(\s]{0,16})\([\s\S]*?\)\k<fence>"/,
    /"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\[\s\S]|[^'\\\n])*'/,
    /\.?\d(?:[eEpP][+-]|[\w.'])*/,
    /[\p{XID_Continue}$]+/u,
    /::|->|\+\+|--|&&|\|\||<<=?|>>=?|[-+*/%&|^<>=!]=|[\s\S]/,
  ]
    .map((part) => part.source)
    .join("|"),
  "gu",
);

export const isName = (token: Token | undefined): boolean =>
  /^[\p{XID_Start}_$][^"']*$/u.test(token?.text ?? "");

/** In tokens. */
const LONGEST_NAME = 24;

const byteLength = (text: string) => new TextEncoder().encode(text).length;

function tokenise(source: string): Token[] {
  const tokens: Token[] = [];
  let [line, column, inDirective] = [1, 1, false];
  for (const { 0: text, index: offset, groups } of source.matchAll(TOKEN)) {
    if (text === "#" && tokens.at(-1)?.line !== line) inDirective = true;
    if (text === "\n") inDirective = false;
    if (groups?.skipped === undefined)
      tokens.push({ text, line, column, offset, index: tokens.length, inDirective });
    const lines = text.split("\n");
    line += lines.length - 1;
    column = (lines.length > 1 ? 1 : column) + (text === " " ? 1 : byteLength(lines.at(-1) as string));
  }
  return tokens;
}

/** The opening braces that hold statements, as opposed to an initialiser's items. */
function blocksIn(code: readonly Token[]): Set<Token> {
  const blocks = new Set<Token>();
  const open: Token[] = [];
  for (const [at, token] of code.entries()) {
    const innermost = open.at(-1);
    if (token.text === ";" && innermost) blocks.add(innermost);
    else if (token.text === "}") open.pop();
    else if (token.text === "{") {
      open.push(token);
      if (/^([);]|else|do|const)$/.test(code[at - 1]?.text ?? "")) blocks.add(token);
      if (innermost && blocks.has(token) && code[at - 1]?.text !== ")") blocks.add(innermost);
    }
  }
  return blocks;
}

/** Whether the bracket that has just closed ends a header such as `if (…)` or `rep(i, n)`. */
function endsHeader(statement: Statement, next: Token | undefined): boolean {
  const [first, second] = statement.map((token) => token.text);
  if (/^(if|for|while|switch)$/.test(first ?? "")) return true;
  return second === "(" && first !== "return" && isName(statement[0]) && (isName(next) || next?.text === "{");
}

/** The macros that end in `;` or `}`, and so are whole statements. */
function statementMacrosIn(source: string): Set<string> {
  const definitions = source.matchAll(/^[ \t]*#[ \t]*define[ \t]+(\w+)((?:\\\n|.)*)/gm);
  const isWhole = (body: string) => /;[\s}]*$/.test(body.replace(/\/\/.*|\\\n/g, ""));
  return new Set([...definitions].flatMap(([, name = "", body = ""]) => (isWhole(body) ? [name] : [])));
}

function statementsIn(code: readonly Token[], macros: ReadonlySet<string>): Map<Token, Statement> {
  const blocks = blocksIn(code);
  const statements = new Map<Token, Statement>();
  const outer: { statement: Token[]; depth: number }[] = [];
  let statement: Token[] = [];
  let depth = 0;
  for (const [at, token] of code.entries()) {
    const { text } = token;
    const next = code[at + 1];
    if (blocks.has(token)) {
      outer.push({ statement, depth });
      [statement, depth] = [[], 0];
    } else if (text === "}" && depth === 0) {
      ({ statement, depth } = outer.pop() ?? { statement: [], depth: 0 });
      // Only after a lambda does the statement go on.
      if (depth === 0 && !/^[;,(]$/.test(next?.text ?? "")) statement = [];
    } else if (statement.length > 0 || !/^(else|do|;)$/.test(text)) {
      statement.push(token);
      statements.set(token, statement);
      if (/^[([{]$/.test(text)) depth++;
      if (/^[)\]}]$/.test(text)) depth = Math.max(0, depth - 1);
      const endsMacro = macros.has(statement[0]?.text ?? "") && (statement.length > 1 || next?.text !== "(");
      const isLabel = text === ":" && (statement.length === 2 || statement[0]?.text === "case");
      if (
        depth === 0 &&
        (text === ";" || isLabel || endsMacro || (text === ")" && endsHeader(statement, next)))
      )
        statement = [];
    }
  }
  return statements;
}

export class Source {
  readonly tokens: readonly Token[];
  private readonly byPlace: Map<string, Token>;
  private readonly statements: Map<Token, Statement>;

  constructor(readonly text: string) {
    this.tokens = tokenise(text);
    this.byPlace = new Map(this.tokens.map((token) => [`${token.line}:${token.column}`, token]));
    this.statements = statementsIn(
      this.tokens.filter((token) => !token.inDirective),
      statementMacrosIn(text),
    );
  }

  tokenAt(line: number, column: number): Token | undefined {
    return this.byPlace.get(`${line}:${column}`);
  }

  /** Nothing for the braces of a block. */
  statementAt(line: number, column: number): Statement | undefined {
    const token = this.tokenAt(line, column);
    return token && this.statements.get(token);
  }

  /** `a.b[i]` in `a.b[i][j]`, given its first token and how many subscripts to keep. Empty if it is not that simple. */
  subscripted(first: Token, subscripts: number): string {
    let [depth, left] = [0, subscripts];
    for (const token of this.tokens.slice(first.index, first.index + LONGEST_NAME)) {
      if (token.text === "[" && depth++ === 0 && left-- === 0)
        return this.text
          .slice(first.offset, token.offset)
          .replace(/gaam::wide\((.*?\))\)/g, "$1")
          .trim();
      if (token.text === "]") depth--;
      else if (depth === 0 && !isName(token) && !/^(\.|->)$/.test(token.text)) break;
    }
    return "";
  }

  /** A column as an editor counts it: in characters. */
  characterColumn(line: number, byteColumn: number): number {
    const bytes = new TextEncoder().encode(this.text.split("\n")[line - 1]).subarray(0, byteColumn - 1);
    return [...new TextDecoder().decode(bytes)].length + 1;
  }

  includes(header: RegExp): boolean {
    return this.tokens.some(({ text, inDirective, offset }) => {
      return (
        inDirective && text === "include" && header.test(this.text.slice(offset).split("\n", 1)[0] as string)
      );
    });
  }
}

/** The names that a statement computes with: not those that it assigns, calls, or uses to pick out a cell. */
export function namesUsedIn(statement: Statement): string[] {
  const names = new Set<string>();
  let depth = 0;
  for (const [at, token] of statement.entries()) {
    depth += Number(token.text === "[") - Number(token.text === "]");
    const isWhole = !/^(\.|->|::)$/.test(statement[at - 1]?.text ?? "");
    if (depth === 0 && isName(token) && isWhole && !/^([[(.=:]|->|::)$/.test(statement[at + 1]?.text ?? ""))
      names.add(token.text);
  }
  return [...names];
}

/** `dfs` in `auto dfs = [&](int u) {`, given a statement that holds a lambda. */
export function lambdaName(statement: Statement | undefined = []): string {
  const equals = statement.findIndex((token) => token.text === "=");
  const name = statement[equals - 1];
  return name && isName(name) && statement[equals + 1]?.text === "[" ? name.text : "lambda";
}
