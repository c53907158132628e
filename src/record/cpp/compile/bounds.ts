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
 * `cin >> a[n]` and `adj[n].push_back(v)`. That is the commonest slip of all, so only `&a[n]` keeps the right.
 */
export function withStrictBounds(body: readonly string[], context: Sites): string[] {
  const lines = [...body];
  let comparison = 0;
  for (const [at, line] of body.entries()) {
    if (/ = icmp u\w+ /.test(line)) comparison = at;
    if (!line.includes("@__ubsan_handle_out_of_bounds")) continue;
    const token = tokenOfSite(context, valueIn(callIn(line)?.operands[0]));
    const before = context.source.tokens
      .slice(Math.max(0, (token?.index ?? 0) - 2), token?.index)
      .map(({ text }) => text);
    // Inside a macro there is no telling.
    const isPlain = token !== undefined && context.source.subscripted(token, 0) !== "";
    if (isPlain && !/&\(?$/.test(before.join("")))
      lines[comparison] = (body[comparison] as string).replace("icmp ule", "icmp ult");
  }
  return lines;
}
