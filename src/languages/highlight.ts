import { parser as cpp } from "@lezer/cpp";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { parser as python } from "@lezer/python";

const PARSERS = new Map([
  ["python", python],
  ["cpp", cpp],
]);

export const STYLES = tagHighlighter([
  { tag: [tags.keyword, tags.standard(tags.typeName), tags.processingInstruction], class: "keyword" },
  { tag: [tags.number, tags.bool, tags.null], class: "literal" },
  { tag: [tags.string, tags.character], class: "string" },
  { tag: tags.comment, class: "comment" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "definition" },
]);

/** A line of code: pieces of text, each with its style if it has one. */
export type Tokens = readonly (readonly [string, string])[];

/** A language that is not Python or C++ is left plain. */
export function highlight(source: string, language: string): Tokens[] {
  const lines: [string, string][][] = [[]];
  const code = source.replace(/\n$/, "");
  const parser = PARSERS.get(language);
  if (!parser) return code.split("\n").map((line) => [[line, ""]]);
  highlightCode(
    code,
    parser.parse(code),
    STYLES,
    (text, style) => lines.at(-1)?.push([text, style]),
    () => lines.push([]),
  );
  return lines;
}

/** Of sources by their language. */
export function highlightAll(sources: Readonly<Record<string, string>>): Record<string, Tokens[]> {
  return Object.fromEntries(
    Object.entries(sources).map(([language, source]) => [language, highlight(source, language)]),
  );
}
