import type { Tokens } from "../languages/highlight.ts";

/** One printed row of a listing. A line that is too long goes on in rows with no number. */
export interface ListingRow {
  readonly line: number;
  readonly isFirst: boolean;
  readonly tokens: Tokens;
}

const TAB = "    ";

/** Breaks lines here and not in Typst, so that the number of pages is known beforehand. */
export function wrapListing(lines: readonly Tokens[], columns: number): ListingRow[] {
  return lines.flatMap((tokens, index) => {
    const characters = tokens.flatMap(([text, style]) =>
      [...text.replaceAll("\t", TAB)].map((each) => [each, style] as const),
    );
    const indent = Math.min(
      columns / 2,
      Math.max(
        0,
        characters.findIndex(([each]) => each !== " "),
      ) + 2,
    );
    const rows: ListingRow[] = [];
    for (let from = 0; rows.length === 0 || from < characters.length; ) {
      const hang = rows.length === 0 ? 0 : indent;
      let piece = characters.slice(from, from + columns - hang);
      const space = piece.findLastIndex(([each]) => each === " ");
      if (from + piece.length < characters.length && space > piece.length / 2)
        piece = piece.slice(0, space + 1);
      const row: [string, string][] = [[" ".repeat(hang), ""]];
      for (const [each, style] of piece) {
        const last = row.at(-1) as [string, string];
        if (last[1] === style) last[0] += each;
        else row.push([each, style]);
      }
      rows.push({ line: index + 1, isFirst: rows.length === 0, tokens: row });
      from += piece.length;
    }
    return rows;
  });
}

/** As many rows as fit around a line. The window moves by halves, so that most slides leave it where it was. */
export function rowsAround(rows: readonly ListingRow[], line: number, count: number): ListingRow[] {
  const at = rows.findIndex((row) => row.line === line);
  const half = Math.floor(count / 2);
  const from = Math.max(0, Math.min(Math.floor((at - half / 2) / half) * half, rows.length - count));
  return rows.slice(from, from + count);
}

export function unindented(tokens: Tokens): Tokens {
  const first = tokens.findIndex(([text]) => text.trim() !== "");
  return tokens
    .slice(Math.max(0, first))
    .map(([text, style], index) => [index === 0 ? text.trimStart() : text, style]);
}
