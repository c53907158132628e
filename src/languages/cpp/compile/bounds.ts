import { callIn, valueIn } from "./instructions.ts";
import type { Source, Token } from "./source.ts";

export interface Sites {
  readonly source: Source;
  /** The definition of each of the sanitizer's records, which starts with a line and a column. */
  readonly sites: ReadonlyMap<string, string>;
}

/** The first token of the expression that one of the sanitizer's checks is about. */
export function tokenOfSite({ source, sites }: Sites, site: string): Token | undefined {
  const [, line, column] = /i32 (\d+), i32 (\d+)/.exec(sites.get(site) ?? "") ?? [];
  return source.tokenAt(Number(line), Number(column));
}

/**
 * Clang lets an index be one past the end wherever only the item's address is needed, which includes
 * `cin >> a[n]` and `adj[n].push_back(v)`. That is the commonest slip of all, so only `&a[n]`, outside `scanf`, keeps the right.
 */
export function withStrictBounds(body: readonly string[], context: Sites): string[] {
  const lines = [...body];
  let branch = 0;
  for (const [at, line] of body.entries()) {
    if (line.includes("label %handler.out_of_bounds")) branch = at;
    if (!line.includes("@__ubsan_handle_out_of_bounds")) continue;
    const [site = "", index] = callIn(line)?.operands.map(valueIn) ?? [];
    if (mayPassEnd(context, site)) continue;
    // The comparison comes just before the branch, unless the index is a constant and it was made at once.
    const condition = /br i1 ([^,]+)/.exec(body[branch] as string)?.[1];
    const type = context.sites.get(
      /\}, ptr (@\d+), ptr/.exec(context.sites.get(site)?.split(" } { ").at(-1) ?? "")?.[1] ?? "",
    );
    if (condition === "true" && /c"'[^[]*\[(\d+)/.exec(type ?? "")?.[1] === index)
      lines[branch] = (body[branch] as string).replace("i1 true", "i1 false");
    // With a constant index, the branch may be the function's very first line.
    const comparison = body[branch - 1];
    if (comparison)
      lines[branch - 1] = comparison.replace(`${condition} = icmp ule`, `${condition} = icmp ult`);
  }
  return lines;
}

/** Inside a macro there is no telling, so there it may. */
function mayPassEnd(context: Sites, site: string): boolean {
  const { source } = context;
  const token = tokenOfSite(context, site);
  if (!token || source.subscripted(token, 0) === "") return true;
  const before = source.tokens.slice(Math.max(0, token.index - 2), token.index).map(({ text }) => text);
  const isFilled = source.statementAt(token.line, token.column)?.some(({ text }) => text.endsWith("scanf"));
  return /&\(?$/.test(before.join("")) && !isFilled;
}
