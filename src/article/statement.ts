// A problem's statement: a title, a story, hints, and the idea of the solution.
import type { Root, RootContent } from "mdast";
import type { Locale } from "../locale/locale.ts";
import { messageText } from "../locale/messages.ts";
import { ArticleFault, foldedKind, lineOf, moveImages, parseArticle, unmarked } from "./document.ts";
import { articleHtml } from "./html.ts";

/** Its parts are HTML. */
export interface Statement {
  readonly story: string;
  /** What follows the samples. */
  readonly note: string;
  readonly hints: readonly string[];
  readonly idea: string;
  /** For another judge: with the samples, and with no hint. */
  readonly markdown: string;
}

/** Where a site has a statement's images, beside those of its lesson. */
export const STATEMENT_IMAGES = "problem/";

type Sample = { readonly input: string; readonly answer: string };

function fenced(text: string): string {
  const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return `${fence}\n${text}${fence}`;
}

/** A rule, `---`, marks where the samples go. */
export function readStatement(markdown: string, samples: readonly Sample[], lang: Locale): Statement {
  const [story, note]: [RootContent[], RootContent[]] = [[], []];
  const folded: Record<"hint" | "solution", RootContent[][]> = { hint: [], solution: [] };
  let open = story;
  const whole = parseArticle(markdown);
  moveImages(whole, STATEMENT_IMAGES);
  for (const node of whole.children) {
    const kind = node.type === "blockquote" && foldedKind(node);
    if (kind) folded[kind].push(unmarked(node).children);
    else if (node.type === "thematicBreak") open = note;
    else open.push(node);
  }
  const html = (children: Root["children"]) =>
    articleHtml({ type: "root", children }, lang, (url) => {
      throw new ArticleFault("statement", lineOf(children[0] as RootContent), url);
    });
  const source = ({ position }: RootContent) => markdown.slice(position?.start.offset, position?.end.offset);
  const shown = samples.flatMap(({ input, answer }, at) => [
    `## ${messageText(lang, "problem.sample", { number: at + 1 })}`,
    messageText(lang, "field.stdin"),
    fenced(input),
    messageText(lang, "field.expected"),
    fenced(answer),
  ]);
  // The page has a heading of its own above it.
  const lowered = (nodes: RootContent[]) =>
    nodes.map((node) =>
      node.type === "heading" ? { ...node, depth: Math.min(6, node.depth + 1) as 6 } : node,
    );
  return {
    story: html(lowered(story)),
    note: html(lowered(note)),
    hints: folded.hint.map(html),
    idea: html(folded.solution.flat()),
    markdown: `${[...story.map(source), ...shown, ...note.map(source)].join("\n\n")}\n`,
  };
}
