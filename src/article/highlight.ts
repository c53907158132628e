import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { parser } from "@lezer/python";

const STYLES = tagHighlighter([
  { tag: tags.keyword, class: "keyword" },
  { tag: [tags.number, tags.bool, tags.null], class: "literal" },
  { tag: tags.string, class: "string" },
  { tag: tags.comment, class: "comment" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "definition" },
]);

/** A line of code: pieces of text, each with its style if it has one. */
export type Tokens = readonly (readonly [string, string])[];

export function highlight(source: string): Tokens[] {
  const lines: [string, string][][] = [[]];
  const code = source.replace(/\n$/, "");
  highlightCode(
    code,
    parser.parse(code),
    STYLES,
    (text, style) => lines.at(-1)?.push([text, style]),
    () => lines.push([]),
  );
  return lines;
}
