import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import type { Program } from "../trace/format.ts";
import type { Language } from "./table.ts";

export const STYLES = tagHighlighter([
  { tag: [tags.keyword, tags.standard(tags.typeName), tags.processingInstruction], class: "keyword" },
  { tag: [tags.number, tags.bool, tags.null], class: "literal" },
  { tag: [tags.string, tags.character], class: "string" },
  { tag: tags.comment, class: "comment" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "definition" },
]);

/** A line of code: pieces of text, each with its style if it has one. */
export type Tokens = readonly (readonly [string, string])[];

export async function highlighterFor(language: Language): Promise<(source: string) => Tokens[]> {
  const { parser } = await import(`./${language}/parser.ts`);
  return (source) => {
    const lines: [string, string][][] = [[]];
    const code = source.replace(/\n$/, "");
    const put = (text: string, style: string) => lines.at(-1)?.push([text, style]);
    highlightCode(code, parser.parse(code), STYLES, put, () => lines.push([]));
    return lines;
  };
}

export const highlight = async ({ source, language }: Program): Promise<Tokens[]> =>
  (await highlighterFor(language))(source);
